import { LoaderCircle, Play } from 'lucide-react'
import type { ReactNode } from 'react'

const modifier = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl'

/** Never disabled: a press during a run replaces it, which is also the way out of an endless loop. */
export function RunButton({ running, onRun }: { running: boolean; onRun: () => void }): ReactNode {
  return (
    <button
      className="button primary run-button"
      data-running={running}
      aria-keyshortcuts="Control+Enter Meta+Enter"
      onClick={onRun}
    >
      <span className="run-icons">
        <Play />
        <LoaderCircle />
      </span>
      Lancer les tests
      <kbd aria-hidden>{modifier}+Entrée</kbd>
    </button>
  )
}
