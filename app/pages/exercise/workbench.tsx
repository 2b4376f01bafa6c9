import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react'
import type { ExerciseSummary, Variant } from '../../../course/site/site-data'
import type { Position } from '../../../runner/verdict/problem'
import { CodePane } from '../../features/editor/code-pane'
import { FindingsContext, useFindings } from '../../features/feedback/use-findings'
import { useQuietRuns } from '../../features/feedback/use-quiet-runs'
import { languages } from '../../site/languages'
import { ResultsPane } from '../../features/results/results-pane'
import { faultIn, SourcesContext, type Sources } from '../../features/results/sources'
import { ProbesProvider } from '../../session/probes'
import { RunButton } from '../../features/results/run-button'
import { useRun } from '../../session/use-run'
import { readableFiles, tabsOf } from '../../site/variant-files'
import { TriesProvider } from '../../features/try/tries'
import { Panes, type Pane } from './panes'
import { useDraft } from './use-draft'
import { useServerOutcome } from './use-server-outcome'

interface Props {
  exercise: ExerciseSummary
  next?: ExerciseSummary
  variant: Variant
  /** The statement. */
  children: ReactNode
}

export function Workbench({ exercise, next, variant, children }: Props): ReactNode {
  const { solutionFile } = languages[variant.language]
  const draft = useDraft(exercise.id, variant)
  const ownRun = useRun(exercise, variant, draft)
  const run = { ...ownRun, outcome: useServerOutcome(exercise.id, variant, ownRun) ?? ownRun.outcome }
  const [pane, setPane] = useState<Pane>('statement')
  const [target, setTarget] = useState<Position>()
  const quiet = useQuietRuns(variant, draft, run)
  const outcome = quiet.preview ?? run.outcome
  const findings = useFindings(variant, draft, outcome)

  function start(): void {
    setPane('results')
    run.start()
  }

  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    // AltGr reports Ctrl and Alt together.
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return
    if (document.querySelector('dialog[open]')) return
    event.preventDefault()
    event.stopPropagation()
    if (!event.repeat) start()
  })
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event)
    addEventListener('keydown', listener, { capture: true })
    return () => removeEventListener('keydown', listener, { capture: true })
  }, [])

  const sources = useMemo(
    (): Sources => ({
      files: {
        ...readableFiles(variant),
        ...outcome?.hidden?.files,
        [solutionFile]: outcome?.source ?? '',
      },
      tabs: tabsOf(variant),
      open(position) {
        setPane('code')
        setTarget({ ...position })
      },
    }),
    [variant, outcome, solutionFile],
  )
  const fault = useMemo(() => run.outcome && faultIn(solutionFile, run.outcome), [run.outcome, solutionFile])

  const panes = (
    <Panes
      title={exercise.title}
      pane={pane}
      onPane={setPane}
      action={<RunButton running={run.running} onRun={start} />}
      statement={children}
      code={
        <CodePane
          key={variant.language}
          variant={variant}
          draft={draft}
          target={target}
          fault={fault}
          onReady={run.prepare}
        />
      }
      results={(action) => (
        <FindingsContext value={findings}>
          <ResultsPane
            exercise={exercise}
            next={next}
            variant={variant}
            run={run}
            quiet={quiet}
            draft={draft}
            action={action}
          />
        </FindingsContext>
      )}
    />
  )
  return (
    <SourcesContext value={sources}>
      <ProbesProvider variant={variant} draft={draft}>
        <TriesProvider>{panes}</TriesProvider>
      </ProbesProvider>
    </SourcesContext>
  )
}
