import { useSyncExternalStore } from 'react'
import { standingsOf, type CurrentId, type Standing } from '../../progress/standing'
import { useCourse } from './course'
import type { ProgressState } from '../storage/progress-store'

/** Renders again only when the selected part changes, so typing costs the page nothing. */
export function useProgress<Part>(select: (state: ProgressState) => Part): Part {
  const { store } = useCourse()
  return useSyncExternalStore(store.$state.listen, () => select(store.$state.get()))
}

let latest: { records: unknown; currentId: CurrentId; standings: Map<string, Standing> } | undefined

export function useStandings(): Map<string, Standing> {
  const { currentId } = useCourse()
  return useProgress(({ records }) => {
    if (latest?.records !== records || latest.currentId !== currentId) {
      latest = { records, currentId, standings: standingsOf(records, currentId) }
    }
    return latest.standings
  })
}
