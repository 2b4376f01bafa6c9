import { RotateCw, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'

interface Props {
  title: string
  layout?: 'block' | 'banner'
  onRetry: () => void
  children?: ReactNode
}

/** Something of ours that did not work, as opposed to a mistake in the learner's code. */
export function Failure({ title, layout = 'block', onRetry, children }: Props): ReactNode {
  return (
    <div role="alert" className={`failure ${layout}`}>
      <TriangleAlert />
      <p>
        <strong>{title}</strong> {children ?? 'Vérifie ta connexion, puis réessaie.'}
      </p>
      <button className="button" onClick={onRetry}>
        <RotateCw />
        Réessayer
      </button>
    </div>
  )
}

/** For a part of the app. It retries by reloading, because a browser remembers a module that failed to load. */
export function ModuleFailure(props: Omit<Props, 'onRetry'>): ReactNode {
  return <Failure {...props} onRetry={() => location.reload()} />
}
