// A sandbox takes longer to start than to run a solution. These serve all the test files of a process, and end with it.
import { RunnerPool } from '../course/suite/runner-pool'
import type { LanguageId } from '../runner/language-ids'
import { createLocalRunner } from '../runner/node/local-runner'
import type { Runner } from '../runner/runner'

export const pool = new RunnerPool()

const runners: Record<string, Runner> = {}

/** A `trusted` Python runner reuses its realm, which is quicker. */
export function localRunner(language: LanguageId, { trusted = false } = {}): Runner {
  return (runners[`${language} ${trusted}`] ??= createLocalRunner(language, { trusted }))
}
