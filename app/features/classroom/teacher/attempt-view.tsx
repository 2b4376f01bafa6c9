import '../../results/results.css'
import { useCallback, useState, type ReactNode } from 'react'
import type { Variant } from '../../../../course/site/site-data'
import type { LanguageId } from '../../../../runner/language-ids'
import type { Verdict } from '../../../../runner/verdict/verdict'
import type { AttemptDetails, AttemptSummary } from '../../../../server/api'
import { languages } from '../../../languages'
import { ProblemView } from '../../results/problem-view'
import { SourcesContext } from '../../results/sources'
import { summaryOf } from '../../results/summary'
import { TestList } from '../../results/test-list'
import { loadSuite } from '../../../session/load-suite'
import { download } from '../../../site/download'
import { useLoaded } from '../../../site/use-loaded'
import { Failure } from '../../../ui/failure'
import { dateText } from '../dates'
import { usePolled } from '../use-polled'
import type { Column } from './grid-table'
import { NumberedSource } from './numbered-source'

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

export function AttemptView({
  api,
  attempt,
  exercise,
}: {
  api: string
  attempt: AttemptSummary
  exercise: Column
}): ReactNode {
  const [settled, setSettled] = useState(false)
  const { data, error, refresh } = usePolled<AttemptDetails>(
    `${api}/result?attempt=${encodeURIComponent(attempt.id)}`,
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
      {attempt.suspect && (
        <p className="class-notice">
          <strong>Suspect :</strong> sur le serveur, ce code a faussé une vérification ou cherché à atteindre
          le correcteur. Lis-le avant d’en juger.
        </p>
      )}
      <NumberedSource source={data.source} />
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
