import { useState, type ReactNode } from 'react'
import type { LanguageId } from '../../../../runner/language-ids'
import type { AnswerKey } from '../../../../server/api'
import { languages } from '../../../languages'
import { Dialog } from '../../../ui/dialog'
import { Html } from '../../../ui/html'
import { messageOf } from '../request'
import { usePolled } from '../use-polled'
import { NumberedSource } from './numbered-source'

function Answers({ exercise }: { exercise: string }): ReactNode {
  const { data, error } = usePolled<AnswerKey[]>(
    `api/teacher/answers?exercise=${encodeURIComponent(exercise)}`,
    0,
  )
  if (!data) return error ? <p role="alert">{messageOf(error)}</p> : <p className="starting">Chargement…</p>
  return data.map(({ language, reference, hidden }) => (
    <section key={language} className="answer-key">
      <h3>{languages[language as LanguageId].name}</h3>
      {reference ? (
        <Html className="code" html={reference.html} />
      ) : (
        <p>Ce cours ne publie pas ses solutions.</p>
      )}
      {hidden && (
        <details>
          <summary>Tests cachés</summary>
          <NumberedSource source={hidden} />
        </details>
      )}
    </section>
  ))
}

/** On an exercise's page, for a teacher who prepares a lesson. It records nothing. */
export function AnswerKeyButton({ exercise }: { exercise: string }): ReactNode {
  const [open, setOpen] = useState(false)
  return (
    <>
      <button className="button small" onClick={() => setOpen(true)}>
        Corrigé
      </button>
      {open && (
        <Dialog title="Corrigé, réservé aux enseignants" onClose={() => setOpen(false)}>
          <Answers exercise={exercise} />
        </Dialog>
      )}
    </>
  )
}
