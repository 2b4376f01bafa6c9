import './findings.css'
import { SearchCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Variant } from '../../course/site-data'
import type { Position, Problem } from '../../runner/problem'
import type { OpenDraft } from '../exercise/use-draft'
import { languages } from '../languages'
import { runAside } from '../run/side-runner'
import type { Outcome } from '../run/use-run'
import { diagnosisOf, type Diagnosis, type Scene } from './diagnosis'
import { inquire } from './inquiry'
import { Sentence } from './sentence'
import { StrayRepair } from './stray-repair'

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

/** Reports what reading finds, then again with what experiments add. */
export async function lookInto(request: Request): Promise<void> {
  const { variant, draft, outcome, storageName, signal, onFindings } = request
  const { solutionFile, loadFeedback } = languages[variant.language]
  const { feedbackLanguage: language } = await loadFeedback()
  const scene: Scene = {
    language,
    file: solutionFile,
    source: outcome.source,
    starter: variant.starter,
    files: { ...variant.support, ...variant.visible.files },
  }
  const own = new Set(
    [outcome.verdict, ...outcome.verdict.tests].map((item) => 'problem' in item && item.problem),
  )
  const known = new Map<Problem, Diagnosis | undefined>()

  function of(problem: Problem): ReturnType<Findings['of']> {
    // A problem from another run is about another source.
    if (!own.has(problem)) return undefined
    if (!known.has(problem)) known.set(problem, diagnosisOf(problem, scene))
    const diagnosis = known.get(problem)
    if (!diagnosis) return undefined
    const view = (
      <div className="diagnosis" role="note" aria-label="Explication">
        <SearchCheck />
        <div>
          <p>
            <Sentence text={diagnosis.text} />
          </p>
          {diagnosis.kind === 'stray' && <StrayRepair draft={draft} syntax={language.syntax} />}
        </div>
      </div>
    )
    return { view, position: diagnosis.position }
  }

  onFindings({ of, complete: false })
  try {
    const found = await inquire({ ...variant, hidden: undefined }, outcome.verdict, scene, (suite, source) =>
      runAside(suite, source, storageName, signal),
    )
    for (const [problem, diagnosis] of found) known.set(problem, diagnosis)
  } finally {
    onFindings({ of, complete: true })
  }
}
