import {
  addCustomEqualityTesters,
  ASYMMETRIC_MATCHERS_OBJECT,
  chai,
  ChaiStyleAssertions,
  customMatchers,
  getState,
  GLOBAL_EXPECT,
  JEST_MATCHERS_OBJECT,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  type MatchersObject,
  type ExpectStatic,
  setState,
} from '@vitest/expect'
import { getCurrentTest } from '@vitest/runner'
import { checkBuiltIns } from './built-ins'
import { failedMatchers } from './describe-error'
import { matcherState } from './matcher-state'
import { unsupported } from './refusal'

type Method = (this: object, ...args: unknown[]) => unknown
type Assertion = Chai.Assertion & {
  withTest(test: unknown): Assertion
  withContext(flags: object): Assertion
}

for (const plugin of [JestExtend, JestChaiExpect, ChaiStyleAssertions, JestAsymmetricMatchers])
  chai.use(plugin)

const prototype = chai.Assertion.prototype as unknown as Record<string, Method>
const chaiExpect = chai.expect as unknown as { extend(expect: unknown, matchers: MatchersObject): void }

/** Has each matcher note what it was given when it fails: its error alone does not always tell. */
function noteFailures(name: string): void {
  const matcher = prototype[name]!
  prototype[name] = function (...args) {
    try {
      return matcher.apply(this, args)
    } catch (error) {
      const negation = chai.util.flag(this, 'negate') ? 'not.' : ''
      const subject: unknown = chai.util.flag(this, 'object')
      if (error instanceof Error) failedMatchers.set(error, { name: negation + name, subject, args })
      throw error
    }
  }
}

let assertions = 0
let promised: { count?: number; error: Error } | undefined

function assert(value: unknown, message?: string): Assertion {
  checkBuiltIns()
  assertions++
  const assertion = chai.expect(value, message) as Assertion
  const test = getCurrentTest()
  return test ? assertion.withTest(test) : assertion
}

export const expect = Object.assign(assert, chai.expect, matcherState[ASYMMETRIC_MATCHERS_OBJECT], {
  assert: chai.assert,
  soft: (value: unknown, message?: string) => assert(value, message).withContext({ soft: true }),
  extend: (matchers: MatchersObject) => chaiExpect.extend(expect, matchers),
  addEqualityTesters: addCustomEqualityTesters,
  getState: () => getState(expect),
  unreachable: (message = '') => chai.assert.fail(`expected not to be reached ${message}`.trim()),
  assertions: (count: number) => void (promised = { count, error: new chai.AssertionError('') }),
  hasAssertions: () => void (promised = { error: new chai.AssertionError('') }),
  poll: unsupported('expect.poll'),
  addSnapshotSerializer: unsupported('expect.addSnapshotSerializer'),
}) as unknown as ExpectStatic

matcherState[GLOBAL_EXPECT] = expect
setState({}, expect)
expect.extend(customMatchers)

const { matchers } = matcherState[JEST_MATCHERS_OBJECT] as { matchers: object }
for (const name of Object.keys(matchers)) if (name.startsWith('to')) noteFailures(name)
for (const kind of ['Match', 'MatchInline', 'MatchFile', 'ThrowErrorMatching', 'ThrowErrorMatchingInline']) {
  prototype[`to${kind}Snapshot`] = unsupported(`to${kind}Snapshot`)
}

export function startCountingAssertions(): void {
  assertions = 0
  promised = undefined
}

/** Throws when a test made fewer or more assertions than `expect.assertions` or `hasAssertions` promised. */
export function checkAssertionCount(): void {
  if (!promised || (promised.count === undefined ? assertions > 0 : assertions === promised.count)) return
  promised.error.message = `expected ${promised.count ?? 'at least one'} assertion(s), but got ${assertions}`
  throw promised.error
}
