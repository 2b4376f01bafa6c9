import type { ReactNode } from 'react'
import { useCourse } from '../../site/course'
import { untilLoaded } from '../../site/until-loaded'
import { useLoaded } from '../../site/use-loaded'
import type { SlotProps } from './parts'
import { PendingPage } from './pending-page'

const loadParts = untilLoaded(() => import('./parts'))

function LoadedSlot(props: SlotProps): ReactNode {
  const parts = useLoaded(loadParts)
  if (parts.status === 'ready') return <parts.data.Part {...props} />
  return props.part === 'page' && <PendingPage failed={parts.status === 'failed'} />
}

/** All that the rest of the page knows of the class server. On a static site it shows and downloads nothing. */
export function ClassroomSlot(props: SlotProps): ReactNode {
  return useCourse().catalog.classroom ? <LoadedSlot {...props} /> : null
}
