import type { ReactNode } from 'react'
import { useCourse } from '../site/course'
import { useLoaded } from '../site/use-loaded'
import { Failure } from '../ui/failure'
import type { SlotProps } from './parts'

function loadParts(): Promise<typeof import('./parts')> {
  return import('./parts')
}

function LoadedSlot(props: SlotProps): ReactNode {
  const parts = useLoaded(loadParts)
  if (parts.status === 'ready') return <parts.data.Part {...props} />
  if (props.part !== 'page') return null
  if (parts.status === 'loading') return <main className="starting">Chargement…</main>
  return (
    <main>
      <Failure title="Cette page n’a pas pu être téléchargée." onRetry={() => location.reload()} />
    </main>
  )
}

/** All that the rest of the page knows of the class server. On a static site it shows and downloads nothing. */
export function ClassroomSlot(props: SlotProps): ReactNode {
  return useCourse().catalog.classroom ? <LoadedSlot {...props} /> : null
}
