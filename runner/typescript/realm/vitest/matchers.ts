import { chai } from '@vitest/expect'
import { checkBuiltIns } from '../defence/built-ins'
import { hasMessage, watchedCall } from '../defence/look-alikes'
import { holdsSameData } from '../defence/second-opinion'
import { failedMatchers } from '../reporting/describe-error'

export type Method = (this: object, ...args: unknown[]) => unknown

const { apply } = Reflect
const { flag } = chai.util

const comparisons = /^to(Equal|StrictEqual|MatchObject)$/
/** With testers of its own, a file decides what is equal. */
let hasTesters = false

export function trustEqualityTesters(): void {
  hasTesters = true
}

function matchOnce(assertion: object, matcher: Method, args: unknown[]): unknown {
  return apply(matcher, assertion, args)
}

/** Whether a matcher that did not throw has found what it was asked for. */
function isPlain(assertion: object): boolean {
  return !flag(assertion, 'negate') && !flag(assertion, 'soft')
}

function matchTwice(assertion: object, matcher: Method, args: unknown[]): unknown {
  const result = apply(matcher, assertion, args)
  const received: unknown = flag(assertion, 'object')
  if (isPlain(assertion) && !hasTesters && !holdsSameData(received, args[0]))
    throw new chai.AssertionError('expected the same values at a second reading')
  return result
}

function matchThrow(assertion: object, matcher: Method, args: unknown[]): unknown {
  const subject: unknown = flag(assertion, 'object')
  const rejected = flag(assertion, 'promise') === 'rejects'
  let thrown = rejected ? subject : undefined
  if (typeof subject === 'function' && !rejected)
    flag(
      assertion,
      'object',
      watchedCall(subject, (error) => (thrown = error)),
    )
  try {
    const result = apply(matcher, assertion, args)
    const text = isPlain(assertion) ? args[0] : undefined
    if (text && typeof text === 'string' && !hasMessage(thrown, text))
      throw new chai.AssertionError(`expected an error whose message includes '${text}'`)
    return result
  } finally {
    flag(assertion, 'object', subject)
  }
}

/** Has a check come before a matcher, and notes what it was given when it fails: its error does not always tell. */
export function guardMatcher(prototype: Record<string, Method>, name: string): void {
  const matcher = prototype[name]!
  const match = name.startsWith('toThrow') ? matchThrow : comparisons.test(name) ? matchTwice : matchOnce
  prototype[name] = function (...args) {
    checkBuiltIns()
    try {
      return match(this, matcher, args)
    } catch (error) {
      const negation = flag(this, 'negate') ? 'not.' : ''
      const subject: unknown = flag(this, 'object')
      if (error instanceof Error) failedMatchers.set(error, { name: negation + name, subject, args })
      throw error
    }
  }
}
