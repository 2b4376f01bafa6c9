import { Eraser, Undo2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { OpenDraft } from '../../pages/exercise/use-draft'
import { useProgress } from '../../site/use-progress'
import { mended, readCode, type Syntax } from './code-spans'

/** Mends the code as it is now, which may no longer be the code that was run. */
export function StrayRepair({ draft, syntax }: { draft: OpenDraft; syntax: Syntax }): ReactNode {
  const source = useProgress(() => draft.text())
  const [repair, setRepair] = useState<{ before: string; after: string }>()
  const done = repair?.after === source ? repair : undefined
  const { strays } = readCode(source, syntax)
  if (!done && strays.length === 0) return null

  function toggle(): void {
    const next = done ? done.before : mended(source, strays)
    setRepair(done ? undefined : { before: source, after: next })
    draft.replace(next, 'restore')
  }

  return (
    <p className="repair">
      <button className="button small" onClick={toggle}>
        {done ? <Undo2 /> : <Eraser />}
        {done ? 'Annuler le remplacement' : 'Remplacer dans tout le code'}
      </button>
      <span aria-live="polite">{done && 'C’est remplacé : relance les tests.'}</span>
    </p>
  )
}
