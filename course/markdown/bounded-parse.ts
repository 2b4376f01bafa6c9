import { createContext, runInContext } from 'node:vm'
import { courseLimits } from '../limits'

const timer = createContext()

/**
 * Gives nothing when `parse` runs out of time or of stack. The Markdown parser takes minutes on thousands of brackets,
 * stars, quotes or empty cells: there are too many such shapes to count, so it is stopped.
 */
export function boundedParse<Result>(parse: () => Result): Result | undefined {
  timer.parse = parse
  try {
    return runInContext('parse()', timer, { timeout: courseLimits.markdownSeconds * 1_000 })
  } catch (error) {
    if (
      error instanceof RangeError ||
      (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
    )
      return undefined
    throw error
  }
}
