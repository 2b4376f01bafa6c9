import { useStore } from '@nanostores/react'
import { useSyncExternalStore } from 'react'
import type { Standing } from '../../progress/standing'
import type { ProgressState } from '../storage/progress-store'
import { useCourse } from './course'

/** Renders again only when the selected part changes, so typing costs the page nothing. */
export function useProgress<Part>(select: (state: ProgressState) => Part): Part {
  const { $state } = useCourse().store
  return useSyncExternalStore($state.listen, () => select($state.get()))
}

export function useStandings(): Map<string, Standing> {
  return useStore(useCourse().$standings)
}
