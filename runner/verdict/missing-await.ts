import type { Problem } from './problem'
import type { Value } from './value'

function holdsPromise(value: Value | undefined): boolean {
  switch (value?.kind) {
    case 'atom':
      return value.type === 'promise'
    case 'string':
      return /\[object Promise\]|<coroutine object /.test(value.text)
    case 'list':
      return value.items.some(holdsPromise)
    case 'dictionary':
      return value.entries.some(([, item]) => holdsPromise(item))
    default:
      return false
  }
}

/** A promise where the test expects none was not awaited, whatever else the assertion says. */
export function withMissingAwait(problem: Problem): Problem {
  const unawaited = problem.expected && holdsPromise(problem.received) && !holdsPromise(problem.expected)
  return problem.code === 'assertion' && unawaited ? { ...problem, code: 'missing-await' } : problem
}
