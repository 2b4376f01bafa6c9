import type { ReactNode } from 'react'
import { Failure } from '../ui/failure'

interface Props {
  failed: boolean
  /** Without it, what is awaited is a script, and a browser tries a failed import again only after a reload. */
  onRetry?: () => void
}

/** Stands for a page whose script or data has not come. */
export function PendingPage({ failed, onRetry }: Props): ReactNode {
  if (!failed) return <main className="starting">Chargement…</main>
  return (
    <main>
      <Failure
        title={onRetry ? 'Le serveur ne répond pas.' : 'Cette page n’a pas pu être téléchargée.'}
        onRetry={onRetry ?? (() => location.reload())}
      />
    </main>
  )
}
