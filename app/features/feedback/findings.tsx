import './findings.css'
import { SearchCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Variant } from '../../../course/site/site-data'
import type { Position, Problem } from '../../../runner/verdict/problem'
import type { OpenDraft } from '../../pages/exercise/use-draft'
import { languages } from '../../site/languages'
import { runAside } from '../../session/runners/side-runner'
import type { Outcome } from '../../session/use-run'
import { readableFiles, visibleSuite } from '../../site/variant-files'
import { diagnosisOf, type Diagnosis, type Scene } from './diagnosis'
import { inquire } from './inquiry'
import { Sentence } from '../../ui/sentence'
import { StrayRepair } from './character-repair'

export interface Findings {
  of(problem: Problem): { view: ReactNode; position?: Position } | undefined
  /** Nothing more will be found. */
  complete: boolean
}

interface Request {
  variant: Variant
  draft: OpenDraft
  outcome: Outcome
  storageName: string
  signal: AbortSignal
  onFindings(findings: Findings): void
}

async function sceneOf(variant: Variant, source: string): Promise<Scene> {
  const { solutionFile: file, loadFeedback } = languages[variant.language]
  const { feedbackLanguage: language } = await loadFeedback()
  return { language, file, source, starter: variant.starter, files: readableFiles(variant) }
}

function findingOf({ text, position }: Diagnosis, remedy?: ReactNode): ReturnType<Findings['of']> {
  const view = (
    <div className="diagnosis" role="note" aria-label="Explication">
      <SearchCheck />
      <div>
        <p>
          <Sentence text={text} />
        </p>
        {remedy}
      </div>
    </div>
  )
  return { view, position }
}

/** What reading alone finds, for a problem that is no verdict's. */
export async function readAbout(problem: Problem, variant: Variant, source: string): Promise<Findings> {
  const diagnosis = diagnosisOf(problem, await sceneOf(variant, source))
  return { of: () => diagnosis && findingOf(diagnosis), complete: true }
}

/** Reports what reading finds, then again with what experiments add. */
export async function lookInto(request: Request): Promise<void> {
  const { variant, draft, outcome, storageName, signal, onFindings } = request
  const scene = await sceneOf(variant, outcome.source)
  const own = new Set(
    [outcome.verdict, ...outcome.verdict.tests].map((item) => 'problem' in item && item.problem),
  )
  const known = new Map<Problem, Diagnosis | undefined>()

  function of(problem: Problem): ReturnType<Findings['of']> {
    // A problem from another run is about another source.
    if (!own.has(problem)) return undefined
    if (!known.has(problem)) known.set(problem, diagnosisOf(problem, scene))
    const diagnosis = known.get(problem)
    const repair = diagnosis?.kind === 'stray' && <StrayRepair draft={draft} syntax={scene.language.syntax} />
    return diagnosis && findingOf(diagnosis, repair)
  }

  onFindings({ of, complete: false })
  try {
    const found = await inquire(visibleSuite(variant), outcome.verdict, scene, (suite, source) =>
      runAside(suite, source, storageName, signal),
    )
    for (const [problem, diagnosis] of found) known.set(problem, diagnosis)
  } finally {
    onFindings({ of, complete: true })
  }
}
