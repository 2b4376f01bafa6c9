import { use, useCallback, type ReactNode } from 'react'
import type { Variant } from '../../../course/site/site-data'
import type { Position, Problem } from '../../../runner/verdict/problem'
import { FindingsContext } from '../feedback/use-findings'
import { languages } from '../../site/languages'
import { ProblemView } from './problem-view'
import { SourcesContext } from './sources'
import { useLoaded } from '../../site/use-loaded'

interface Props {
  problem: Problem
  variant: Variant
  source: string
  /** Called before a link sends the learner to the editor. */
  onLeave?: () => void
}

/** Quotes the text that the probe ran, which may not be that of the latest verdict. */
export function ProbeProblem({ problem, variant, source, onLeave }: Props): ReactNode {
  const sources = use(SourcesContext)
  const files = { ...sources.files, [languages[variant.language].solutionFile]: source }
  const findings = useLoaded(
    useCallback(
      async () => (await import('../feedback/findings')).readAbout(problem, variant, source),
      [problem, variant, source],
    ),
  )
  function open(position: Position): void {
    onLeave?.()
    sources.open(position)
  }
  return (
    <SourcesContext value={{ ...sources, files, open }}>
      <FindingsContext value={findings.status === 'ready' ? findings.data : undefined}>
        <ProblemView problem={problem} />
      </FindingsContext>
    </SourcesContext>
  )
}
