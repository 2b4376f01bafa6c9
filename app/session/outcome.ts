import type { ShownTests } from '../../course/site/site-data'
import type { Files } from '../../runner/suite'
import type { Verdict } from '../../runner/verdict/verdict'

export interface Outcome {
  verdict: Verdict
  /** The work that was run. */
  files: Files
  /** The XP that this run added. */
  earned: number
  /** Set when the run revealed them. */
  hidden?: ShownTests
  /** The id of its record. */
  attempt?: string
  /** The class server's run, which stands in for the page's. */
  byServer?: true
}

/** A line to mark, for as long as the editor's `file` holds the `text` that was run. */
export interface Fault {
  file: string
  line: number
  text: string
}

export function faultOf({ verdict, files }: Outcome): Fault | undefined {
  const problem = 'problem' in verdict ? verdict.problem : verdict.tests.find((test) => test.problem)?.problem
  const position = problem?.trace?.find(({ file }) => Object.hasOwn(files, file))
  return position && { file: position.file, line: position.line, text: files[position.file]! }
}
