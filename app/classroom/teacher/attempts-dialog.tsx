import '../../history/history.css'
import '../../results/results.css'
import { useCallback, useState, type ReactNode } from 'react'
import type { ExerciseSummary, Variant } from '../../../course/site-data'
import type { LanguageId } from '../../../runner/language-ids'
import type { Verdict } from '../../../runner/verdict'
import type { AttemptDetails, AttemptSummary, Cell } from '../../../server/api'
import { languages } from '../../languages'
import { ProblemView } from '../../results/problem-view'
import { SourcesContext } from '../../results/sources'
import { StatusIcon } from '../../results/status-icon'
import { summaryOf } from '../../results/summary'
import { TestList } from '../../results/test-list'
import { loadSuite } from '../../run/load-suite'
import { download } from '../../site/download'
import { useLoaded } from '../../site/use-loaded'
import { Dialog } from '../../ui/dialog'
import { Failure } from '../../ui/failure'
import { counted } from '../../ui/french'
import { dateText } from '../dates'
import { usePolled } from '../use-polled'
import { looks, type Opened } from './grid-table'

const referenceTexts: Record<Cell['reference'], string> = {
  unseen: 'Solution non vue',
  'before-success': 'Solution vue avant de réussir',
  'after-success': 'Solution vue après la réussite',
}

function ServerResult({
  url,
  source,
  verdict,
}: {
  url: string
  source: string
  verdict: Verdict
}): ReactNode {
  const loaded = useLoaded(
    useCallback(async () => {
      const variant = await download<Variant>(url)
      return { variant, hidden: (await loadSuite(variant)).hidden }
    }, [url]),
  )
  if (loaded.status === 'loading') return null
  if (loaded.status === 'failed')
    return <Failure title="Les tests n’ont pas pu être téléchargés." onRetry={loaded.retry} />
  const { variant, hidden } = loaded.data
  const files = {
    ...variant.support,
    ...variant.visible.files,
    ...hidden?.files,
    [languages[variant.language].solutionFile]: source,
  }
  const statuses = verdict.tests.map(({ status }) => status)
  return (
    <SourcesContext value={{ files, tabs: [], open() {} }}>
      <p className={verdict.status === 'passed' ? 'class-notice good' : 'class-notice bad'}>
        Rejoué par le serveur : {summaryOf(verdict.status, statuses)}
      </p>
      {'problem' in verdict && !verdict.tests.some(({ problem }) => problem) && (
        <ProblemView problem={verdict.problem} />
      )}
      {verdict.console?.text && <pre className="attempt-code">{verdict.console.text}</pre>}
      {statuses.length > 0 && (
        <TestList option={null} variant={variant} outcome={{ verdict, source, earned: 0, hidden }} />
      )}
    </SourcesContext>
  )
}

function AttemptView({
  api,
  attempt,
  exercise,
}: {
  api: string
  attempt: AttemptSummary
  exercise: ExerciseSummary
}): ReactNode {
  const [settled, setSettled] = useState(false)
  const { data, error, refresh } = usePolled<AttemptDetails>(
    `${api}/attempts/${encodeURIComponent(attempt.id)}/result`,
    settled ? 0 : 0.4,
    'POST',
  )
  if (!settled && (data?.verdict || data?.gone)) setSettled(true)
  if (!data) return error ? <Failure title="Le serveur ne répond pas." onRetry={refresh} /> : null
  const url = data.gone ? undefined : exercise.variants[attempt.language as LanguageId]
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it.
    <section className="attempt" aria-label="Code et résultat" tabIndex={0}>
      <small>Reçu le {dateText(attempt.receivedAt)}</small>
      <pre className="attempt-code">{data.source}</pre>
      {url && data.verdict ? (
        <ServerResult url={url} source={data.source} verdict={data.verdict} />
      ) : (
        <p className="class-notice">
          {url ? 'Le serveur rejoue ce code…' : 'Le cours n’a plus cet exercice dans ce langage.'}
        </p>
      )}
    </section>
  )
}

export function AttemptsDialog({
  api,
  learner,
  exercise,
  onClose,
}: Opened & { api: string; onClose: () => void }): ReactNode {
  const learnerApi = `${api}/learners/${learner.id}`
  const {
    data: attempts,
    error,
    refresh,
  } = usePolled<AttemptSummary[]>(`${learnerApi}/attempts?exercise=${encodeURIComponent(exercise.id)}`, 3)
  const [chosenId, choose] = useState<string>()
  // Held from the first answer on: a new attempt must not replace the one that is being read.
  if (!chosenId && attempts?.[0]) choose(attempts[0].id)
  const chosen = attempts?.find(({ id }) => id === chosenId)
  const { hints = 0, reference = 'unseen' } = learner.cells[exercise.id] ?? {}
  return (
    <Dialog title={`${learner.name} · ${exercise.title}`} onClose={onClose}>
      <p className="class-actions">
        <span className="badge">{counted(hints, 'indice affiché', 'indices affichés')}</span>
        <span className={reference === 'before-success' ? 'badge xp' : 'badge'}>
          {referenceTexts[reference]}
        </span>
      </p>
      {!attempts && Boolean(error) && <Failure title="Le serveur ne répond pas." onRetry={refresh} />}
      {attempts?.length === 0 && <p className="message">Les tests n’ont pas encore été lancés.</p>}
      {chosen && (
        <div className="history">
          <ol className="history-list" aria-label="Tentatives">
            {attempts?.map(({ id, status, tests, madeAt, verification }) => (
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
                    <time>{dateText(madeAt)}</time>
                  </span>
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
