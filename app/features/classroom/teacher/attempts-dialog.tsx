import '../../history/history.css'
import { useState, type ReactNode } from 'react'
import type { Draft } from '../../../../progress/drafts'
import type { LanguageId } from '../../../../runner/language-ids'
import type { AttemptSummary, Cell } from '../../../../server/api'
import { languages } from '../../../languages'
import { StatusIcon } from '../../results/status-icon'
import { summaryOf } from '../../results/summary'
import { Dialog } from '../../../ui/dialog'
import { Failure } from '../../../ui/failure'
import { counted } from '../../../ui/french'
import { dateText } from '../dates'
import { usePolled } from '../use-polled'
import { AttemptView } from './attempt-view'
import { looks, type Opened } from './grid-table'
import { NumberedSource } from './numbered-source'

const referenceTexts: Record<Cell['reference'], string> = {
  unseen: 'Solution non vue',
  'before-success': 'Solution vue avant de réussir',
  'after-success': 'Solution vue après la réussite',
}

export function AttemptsDialog({
  api,
  learner,
  exercise,
  onClose,
}: Opened & { api: string; onClose: () => void }): ReactNode {
  const learnerApi = `${api}/learners/${learner.id}`
  const query = `?exercise=${encodeURIComponent(exercise.id)}`
  const { data: drafts } = usePolled<Draft[]>(`${learnerApi}/drafts${query}`, 3)
  const { data: attempts, error, refresh } = usePolled<AttemptSummary[]>(`${learnerApi}/attempts${query}`, 3)
  const [chosenId, choose] = useState<string>()
  // Held from the first answer on: a new attempt must not replace the one that is being read.
  if (!chosenId && attempts?.[0]) choose(attempts[0].id)
  const chosen = attempts?.find(({ id }) => id === chosenId)
  const { hints = 0, reference = 'unseen', suspect } = learner.cells[exercise.id] ?? {}
  return (
    <Dialog title={`${learner.name} · ${exercise.title}`} onClose={onClose}>
      <p className="class-actions">
        <span className="badge">{counted(hints, 'indice affiché', 'indices affichés')}</span>
        <span className={reference === 'before-success' ? 'badge xp' : 'badge'}>
          {referenceTexts[reference]}
        </span>
        {suspect && <span className="badge suspect">Tentative suspecte</span>}
      </p>
      {!attempts && Boolean(error) && <Failure title="Le serveur ne répond pas." onRetry={refresh} />}
      {attempts &&
        drafts?.map(({ language, source }) => (
          <details key={language} className="class-draft" open={attempts.length === 0}>
            <summary>Code en cours · {languages[language as LanguageId].name}</summary>
            <NumberedSource source={source} />
          </details>
        ))}
      {attempts?.length === 0 && <p className="message">Les tests n’ont pas encore été lancés.</p>}
      {chosen && (
        <div className="history">
          <ol className="history-list" aria-label="Tentatives">
            {attempts?.map(({ id, status, tests, madeAt, verification, suspect: flagged }, index) => (
              <li key={id}>
                <button aria-current={id === chosenId} onClick={() => choose(id)}>
                  <StatusIcon
                    status={
                      verification === 'verified'
                        ? 'passed'
                        : verification === 'queued'
                          ? 'not-run'
                          : 'failed'
                    }
                  />
                  <span className="attempt-name">
                    {verification ? looks[verification].name : summaryOf(status, tests)}
                    <time>
                      n° {attempts.length - index} · {dateText(madeAt)}
                    </time>
                  </span>
                  {flagged && <span className="badge suspect">suspect</span>}
                </button>
              </li>
            ))}
          </ol>
          <AttemptView key={chosen.id} api={learnerApi} attempt={chosen} exercise={exercise} />
        </div>
      )}
    </Dialog>
  )
}
