import { useCallback, type ReactNode } from 'react'
import type { Files } from '../../../runner/suite'
import type { Position, Problem } from '../../../runner/verdict/problem'
import type { ExerciseSession } from '../../session/exercise-session'
import { useLoaded } from '../../site/use-loaded'
import { readableFiles, tabsOf } from '../../site/variant-files'
import { ProblemView } from './problem-view'
import { SourcesContext, type Sources } from './sources'

interface Props {
  session: ExerciseSession
  problem: Problem
  /** The work that the probe ran, which may not be that of the latest verdict. */
  files: Files
  onOpen: (position: Position) => void
}

export function ProbeProblem({ session: { variant, probes }, problem, files, onOpen }: Props): ReactNode {
  const finding = useLoaded(useCallback(() => probes.explain(problem, files), [probes, problem, files]))
  const sources: Sources = {
    files: { ...readableFiles(variant), ...files },
    tabs: tabsOf(variant),
    open: onOpen,
    findingOf: () => (finding.status === 'ready' ? finding.data : undefined),
  }
  return (
    <SourcesContext value={sources}>
      <ProblemView problem={problem} />
    </SourcesContext>
  )
}
