import { chai } from '@vitest/expect'
import type { Problem } from '../../../verdict/problem'
import { valueText } from '../../../verdict/value-text'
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

const commonJs =
  /^ReferenceError: (?:(module|exports|require) is not defined|Can't find variable: (module|exports|require))$/

/** V8's wordings, then Firefox's, then WebKit's. */
const outOfMemory = [
  /^RangeError: (Invalid string length|Array buffer allocation failed|\w+ maximum size exceeded|Maximum BigInt size)/,
  /^(InternalError: (allocation size overflow|out of memory)|RangeError: (.* overflow maximum string size|BigInt is too large))/,
  /^RangeError: Out of memory/,
]

function isOutOfMemory(message: string, { stack = '' }: Error): boolean {
  // V8 has the same words for a list that outgrows its limit as for `new Array(-1)`.
  if (/^RangeError: .*Invalid array length$/.test(message))
    return /^.*\n +at (push|unshift|concat|flat|flatMap|splice) \(native\)/.test(stack)
  return outOfMemory.some((wording) => wording.test(message))
}

function problemOf(thrown: unknown): Problem {
  // Firefox throws this one as a text.
  if (thrown === 'out of memory') return { code: 'memory', message: thrown }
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
  if (isOutOfMemory(message, thrown)) return { code: 'memory', message, trace }
  const missing = commonJs.exec(message)
  if (missing) return { code: 'common-js', params: { name: missing[1] ?? missing[2]! }, message, trace }
  if (message.startsWith('Error: [Vitest] Unexpected .only')) return { code: 'only', message }
  const milliseconds = /^Error: (?:Test|Hook) timed out in (\d+)ms/.exec(message)?.[1]
  if (milliseconds)
    return { code: 'timeout', params: { seconds: String(Number(milliseconds) / 1000) }, message, trace }
  return { code: 'exception', params: { name }, message, trace }
}

/** As Vitest does, this takes a list of errors for its items. */
function firstProblemOf(thrown: unknown): Problem {
  const errors = thrown instanceof AggregateError ? (thrown.errors as unknown[]) : thrown
  return problemOf(Array.isArray(errors) && errors.length > 0 ? errors[0] : thrown)
}

export function describeError(thrown: unknown, read = problemOf): Problem {
  try {
    return read(thrown)
  } catch {
    return { code: 'exception', message: '[Unreadable]' }
  }
}

/** Stands for what a test threw, whose getters could run the solution's code at any later time. */
export class DescribedError {
  readonly problem: Problem

  constructor(thrown: unknown) {
    this.problem = describeError(thrown, firstProblemOf)
  }
}

/**
 * Takes the place of Vitest's own in the bundle, which would flatten the values to text.
 * @public Vitest imports it, through scripts/typescript-realm.ts.
 */
export function processError(thrown: unknown): { message: string; problem: Problem } {
  const problem = thrown instanceof DescribedError ? thrown.problem : describeError(thrown)
  return { message: problem.message.replace(/^\w*Error: /, ''), problem }
}
