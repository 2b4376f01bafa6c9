import { useState, type ReactNode } from 'react'
import type { Reference } from '../../../course/site/site-data'
import type { Subject } from '../../../progress/records'
import { useCourse } from '../../site/course'
import { useLoaded } from '../../site/use-loaded'
import { Failure } from '../../ui/failure'
import { Html } from '../../ui/html'
import { ReferenceRefused, revealReference } from '../feedback/reveal-reference'

/** Showing it is what reveals the reference. */
export function ReferenceView({ subject, url }: { subject: Subject; url: string }): ReactNode {
  const course = useCourse()
  const [load] = useState(
    () => (): Promise<Reference | ReferenceRefused> =>
      revealReference(course, subject, url).catch((error: unknown) => {
        if (error instanceof ReferenceRefused) return error
        throw error
      }),
  )
  const loaded = useLoaded(load)
  if (loaded.status === 'loading') return <p className="starting">Chargement…</p>
  if (loaded.status === 'failed')
    return <Failure title="Le téléchargement a échoué." onRetry={loaded.retry} />
  if (loaded.data instanceof ReferenceRefused) return <p role="alert">{loaded.data.message}</p>
  return <Html className="code" html={loaded.data.html} />
}
