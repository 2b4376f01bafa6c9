import './results.css'
import { Server } from 'lucide-react'
import { use, useEffect, useMemo, useRef, type ReactNode } from 'react'
import type { ExerciseSummary, Variant } from '../../../course/site/site-data'
import type { OpenDraft } from '../../pages/exercise/use-draft'
import { PreviewHeadline, QuietSwitch } from './quiet-controls'
import { FindingsContext } from '../feedback/use-findings'
import type { QuietRuns } from '../feedback/use-quiet-runs'
import { DownloadBar } from './download-bar'
import type { Outcome, Run } from '../../session/use-run'
import { useProgress, useStandings } from '../../site/use-progress'
import { TryDock } from '../try/try-dock'
import { Failure } from '../../ui/failure'
import { xpText } from '../../ui/french'
import { OutputView } from './output-view'
import { ProblemView } from './problem-view'
import { SolvedOffers } from './solved-offers'
import { StatusIcon } from './status-icon'
import { summaryOf } from './summary'
import { TestList } from './test-list'

interface Props {
  exercise: ExerciseSummary
  next?: ExerciseSummary
  variant: Variant
  run: Run
  quiet: QuietRuns
  draft: OpenDraft
  action?: ReactNode
}

export function ResultsPane({ exercise, next, variant, run, quiet, draft, action }: Props): ReactNode {
  const standing = useStandings().get(exercise.id)
  const solved = standing?.solved
  const { outcome } = run
  const { preview, enabled, enable } = quiet
  const option = useMemo(() => <QuietSwitch enabled={enabled} enable={enable} />, [enabled, enable])
  const verdict = (preview ?? outcome)?.verdict
  const outdated = useProgress(() => Boolean(outcome && !preview && outcome.source !== draft.text()))
  const findings = use(FindingsContext)
  const invitation = solved ? 'Tu as déjà réussi cet exercice.' : 'À toi de jouer.'
  const body = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (!outcome) return
    // In the frame that paints the verdict, when the layout has to be worked out anyway.
    const frame = requestAnimationFrame(() => showWhatMatters(body.current))
    return () => cancelAnimationFrame(frame)
  }, [outcome])
  // A problem that a test carries is told there, once.
  const problem =
    verdict &&
    'problem' in verdict &&
    !verdict.tests.some((test) => test.problem?.code === verdict.problem.code) &&
    verdict.problem
  return (
    <section
      className="results"
      aria-label="Résultats"
      data-running={run.running}
      data-runs={run.count}
      data-status={preview ? undefined : verdict?.status}
      data-outdated={outdated}
      data-explained={findings?.complete}
    >
      <div className="results-bar">
        {preview && <PreviewHeadline verdict={preview.verdict} />}
        <output className={preview ? 'visually-hidden' : 'verdict'} aria-live="polite">
          {/* A new node each time, so that the same verdict twice is announced twice. */}
          {outcome ? (
            <Headline
              key={run.count}
              outcome={outcome}
              forfeited={standing?.referenceShown && standing.xp === 0}
            />
          ) : (
            <span className="idle">{run.running ? 'Tests en cours…' : invitation}</span>
          )}
        </output>
        {outdated && <span className="badge outdated">Code modifié depuis</span>}
        {action}
      </div>
      {!run.failed && <DownloadBar language={variant.language} />}
      {outcome?.byServer && !preview && (
        <p className="server-result">
          <Server />
          Ce code a réussi dans ton navigateur, mais pas sur le serveur, dont le résultat est celui qui
          compte.
        </p>
      )}
      <div className="results-main">
        <div className="results-body" ref={body}>
          {run.failed && (
            <Failure title="Les tests n’ont pas pu être lancés." onRetry={run.start}>
              Ton code n’y est pour rien. Vérifie ta connexion, puis réessaie.
            </Failure>
          )}
          {solved && (!verdict || verdict.status === 'passed') && (
            <SolvedOffers exercise={exercise.id} next={next} variant={variant} />
          )}
          {problem && (
            <div className="run-problem">
              <ProblemView problem={problem} />
            </div>
          )}
          {verdict?.console?.text && <OutputView name="Console" output={verdict.console} />}
          <TestList key={variant.language} variant={variant} outcome={preview ?? outcome} option={option} />
        </div>
        <TryDock />
      </div>
    </section>
  )
}

function Headline({ outcome, forfeited }: { outcome: Outcome; forfeited?: boolean }): ReactNode {
  const { verdict, earned } = outcome
  const summary = summaryOf(
    verdict.status,
    verdict.tests.map((test) => test.status),
  )
  if (verdict.status !== 'passed') {
    return (
      <span className="headline">
        <StatusIcon status={verdict.status === 'timeout' ? 'timeout' : 'failed'} />
        <strong>{summary}</strong>
        {outcome.byServer && <span>sur le serveur</span>}
      </span>
    )
  }
  return (
    <span className="headline">
      <strong className="bravo">
        <span aria-hidden>🎉</span> Bravo !
      </strong>{' '}
      {earned > 0 && <span className="badge xp earned">+{xpText(earned)}</span>}{' '}
      {forfeited && <span className="badge">Solution vue : sans XP</span>} <span>{summary}</span>
    </span>
  )
}

function showWhatMatters(body: HTMLElement | null): void {
  const first = body?.querySelector<HTMLElement>('.run-problem, .test.failed, .test.timeout')
  body?.scrollTo(0, first && first.offsetTop > body.clientHeight / 2 ? first.offsetTop - 48 : 0)
}
