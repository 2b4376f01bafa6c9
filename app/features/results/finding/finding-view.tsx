import './finding.css'
import { useStore } from '@nanostores/react'
import { Eraser, SearchCheck, Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { OpenDraft } from '../../../session/draft'
import type { Finding } from '../../../session/findings'
import { Sentence } from '../../../ui/sentence'

function Repair({ draft, mend }: { draft: OpenDraft; mend: NonNullable<Finding['mend']> }): ReactNode {
  const done = useStore(draft.$undoable)?.action === 'repair'
  const mended = mend(useStore(draft.$work))
  if (!done && !mended) return null
  return (
    <p className="repair">
      <button className="button small" onClick={() => (done ? draft.undo() : mended && draft.repair(mended))}>
        {done ? <Undo2 /> : <Eraser />}
        {done ? 'Annuler le remplacement' : 'Remplacer dans tout le code'}
      </button>
      <span aria-live="polite">{done && 'C’est remplacé : relance les tests.'}</span>
    </p>
  )
}

export function FindingView({ finding, draft }: { finding: Finding; draft?: OpenDraft }): ReactNode {
  return (
    <div className="diagnosis" role="note" aria-label="Explication">
      <SearchCheck />
      <div>
        <p>
          <Sentence text={finding.text} />
        </p>
        {finding.mend && draft && <Repair draft={draft} mend={finding.mend} />}
      </div>
    </div>
  )
}
