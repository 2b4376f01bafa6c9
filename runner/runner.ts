import type { Evaluation, Trace } from './probes/probe'
import type { Problem } from './verdict/problem'
import type { Suite, SuiteSources } from './suite'
import type { TestResult, Verdict } from './verdict/verdict'

export interface RunOptions {
  signal?: AbortSignal
  /** Keeps the titles, values and output of hidden tests. */
  reveal?: boolean
  /** The verdict counts for a grade: checks that must fail run among the tests, and load is allowed for. */
  grading?: boolean
  /** Called when the visible tests have all passed and the hidden ones are about to run. */
  onVisible?: (tests: TestResult[]) => void
}

/** What code asked the file system for, from the language's folder: true if it was opened, not only looked at. */
export type AskedPaths = Record<string, boolean>

export type Collection = { paths: Record<'visible' | 'hidden', AskedPaths> } & (
  | {
      status: 'collected'
      suite: Suite
      /** The reference's, revealed, with the hidden tests run whatever the visible ones did. */
      verdict: Verdict
      /** The share of its time limit that each test took, roughly. */
      timeShares: number[]
    }
  | { status: 'unreadable'; problem: Problem }
)

/** Every method rejects when it could not be carried out (download, start-up, `signal`): that is no verdict. */
export interface Runner {
  /** Gets ready for a suite, so that its first run is as quick as the next. Runs none of the learner's code. */
  warm(suite: Suite): Promise<void>
  run(suite: Suite, source: string, options?: RunOptions): Promise<Verdict>
  /** Records one visible test, given by its index, in a run of its own that judges nothing. */
  trace(suite: Suite, source: string, test: number, signal?: AbortSignal): Promise<Trace>
  /** Runs an expression, or statements that end on one, among the solution's top-level names. */
  evaluate(suite: Suite, source: string, expression: string, signal?: AbortSignal): Promise<Evaluation>
  /** Lists the tests by running the reference. */
  collect(sources: SuiteSources, reference: string): Promise<Collection>
  /** A solution's syntax error, when the language's editor does not find it itself. Runs nothing. */
  diagnose(source: string): Promise<Problem | undefined>
  /** Stops every worker and process. */
  dispose(): void
}
