import type { ReactNode } from 'react'
import { Failure, ModuleFailure } from '../../ui/failure'

interface Props {
  failed: boolean
  /** Without it, what is awaited is a script. */
  onRetry?: () => void
}

/** Stands for a page whose script or data has not come. */
export function PendingPage({ failed, onRetry }: Props): ReactNode {
  if (!failed) return <main className="starting">Chargement…</main>
  return (
    <main>
      {onRetry ? (
        <Failure title="Le serveur ne répond pas." onRetry={onRetry} />
      ) : (
        <ModuleFailure title="Cette page n’a pas pu être téléchargée." />
      )}
    </main>
  )
}
