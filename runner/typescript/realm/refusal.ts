import type { Problem, ProblemCode } from '../../problem'
import { clip, fail, journal } from './journal'
import { traceOf } from './stack-trace'

/** Fails the test, then throws to stop the code that asked for what cannot be done. */
export function refuse(code: ProblemCode, params: Record<string, string> = {}): never {
  const error = new Error(`${code}: ${Object.values(params).join(', ')}`)
  const clipped = Object.fromEntries(Object.entries(params).map(([key, text]) => [key, clip(text)]))
  const problem: Problem = { code, params: clipped, message: '', trace: traceOf(error, journal.paths) }
  fail(problem)
  throw error
}

export function unsupported(name: string): () => never {
  return () => refuse('unsupported', { name })
}
