import { chai } from '@vitest/expect'
import type { Problem } from '../../problem'
import { valueText } from '../../value-text'
import { describeValue } from './describe-value'
import { clip, journal } from './journal'
import { traceOf } from './stack-trace'

export interface FailedMatcher {
  /** With its `not.`: `not.toHaveProperty`. */
  name: string
  subject: unknown
  args: unknown[]
}

/** Filled by `expect`: which matcher threw an error, and on what. */
export const failedMatchers = new WeakMap<object, FailedMatcher>()

interface Compared {
  actual?: unknown
  expected?: unknown
  showDiff?: boolean
}

const constants: Record<string, unknown> = { toBeNull: null, toBeUndefined: undefined, toBeNaN: Number.NaN }

/** The two values to show side by side, when the matcher wants them equal. */
function comparedBy(
  error: Compared,
  matcher?: FailedMatcher,
): [expected: unknown, received: unknown] | undefined {
  const own: [unknown, unknown] = [error.expected, error.actual]
  if (!matcher) return error.showDiff ? own : undefined
  const { name, subject, args } = matcher
  const calls = (subject as { mock?: { calls: unknown[][] } } | undefined)?.mock?.calls
  if (/^to(Be|Equal|StrictEqual|BeCloseTo)$/.test(name)) return [args[0], subject]
  if (Object.hasOwn(constants, name)) return [constants[name], subject]
  if (/^to(HaveBeen|Be)(Last)?CalledWith$/.test(name) && calls?.length) return [args, calls.at(-1)]
  if (/^to(HaveBeen|Be)CalledTimes$/.test(name)) return [args[0], calls?.length]
  if (name === 'toMatchObject' || (name === 'toHaveProperty' && args.length > 1)) return own
  return undefined
}

function assertionProblem(error: Error & Compared): Omit<Problem, 'trace'> {
  const matcher = failedMatchers.get(error)
  const problem: Problem = { code: 'assertion', message: clip(error.message) }
  if (matcher) {
    problem.params = { matcher: matcher.name }
    if (matcher.args.length > 0) problem.params.argument = clip(valueText(describeValue(matcher.args[0])))
  }
  const pair = comparedBy(error, matcher)
  if (pair) return { ...problem, expected: describeValue(...pair), received: describeValue(pair[1], pair[0]) }
  if (!matcher) return problem
  // Under `toThrow` and the mock matchers, the subject is only the function that was watched.
  const received =
    typeof matcher.subject === 'function' ? /toThrow/.test(matcher.name) && error.actual : matcher.subject
  return typeof matcher.subject === 'function' && !received
    ? problem
    : { ...problem, received: describeValue(received) }
}

function problemOf(thrown: unknown): Problem {
  if (!(thrown instanceof Error))
    return { code: 'exception', message: clip(valueText(describeValue(thrown))) }
  const trace = traceOf(thrown, journal.paths)
  if (thrown instanceof chai.AssertionError || (failedMatchers.has(thrown) && 'actual' in thrown)) {
    // Under `.resolves`, the rejection says more than the assertion does.
    return thrown.cause instanceof Error ? problemOf(thrown.cause) : { ...assertionProblem(thrown), trace }
  }
  const name = clip(String(thrown.name))
  const message = clip(`${name}: ${String(thrown.message).slice(0, 10_000)}`)
  if (/^RangeError: Maximum call stack size|^InternalError: too much recursion/.test(message)) {
    return { code: 'recursion', message, trace }
  }
  if (message.startsWith('Error: [Vitest] Unexpected .only')) return { code: 'only', message }
  const milliseconds = /^Error: (?:Test|Hook) timed out in (\d+)ms/.exec(message)?.[1]
  if (milliseconds)
    return { code: 'timeout', params: { seconds: String(Number(milliseconds) / 1000) }, message, trace }
  return { code: 'exception', params: { name }, message, trace }
}

export function describeError(thrown: unknown): Problem {
  try {
    return problemOf(thrown)
  } catch {
    return { code: 'exception', message: '[Unreadable]' }
  }
}

/** Takes the place of Vitest's own in the bundle, which would flatten the values to text. */
export function processError(thrown: unknown): { message: string; problem: Problem } {
  const problem = describeError(thrown)
  return { message: problem.message.replace(/^\w*Error: /, ''), problem }
}
