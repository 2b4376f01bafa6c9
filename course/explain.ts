import { join } from 'node:path'
import type { Problem } from '../runner/problem'
import { problemText } from '../runner/problem-text'
import { valueText } from '../runner/value-text'
import type { VariantSources } from './folder/variant'

/** The problem in French, with the values compared and the interpreter's own words. */
export function explain(problem: Problem): string {
  const text = problemText(problem)
  const { expected, received, message } = problem
  const details =
    expected && received
      ? [`Attendu : ${valueText(expected)}`, `Reçu : ${valueText(received)}`]
      : text.includes(message)
        ? []
        : [message]
  return [text, ...details].join('\n')
}

/** Where a problem arose, on disk. `solution` is the file that was run in the solution's place. */
export function placeOf(
  problem: Problem | undefined,
  variant: VariantSources,
  solution: string,
): [path: string, line: number] | undefined {
  const frame = problem?.trace?.[0]
  if (!frame) return undefined
  return [
    frame.file === variant.language.files.solution ? solution : join(variant.folder, frame.file),
    frame.line,
  ]
}
