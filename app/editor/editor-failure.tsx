import type { ReactNode } from 'react'
import { Failure } from '../ui/failure'

/** Retries by reloading: a browser may remember a module that failed, and nothing has been typed yet. */
export function EditorFailure(): ReactNode {
  return <Failure title="L’éditeur n’a pas pu être téléchargé." onRetry={() => location.reload()} />
}
