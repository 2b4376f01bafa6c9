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
  type Tester,
} from '@vitest/expect'
import { getCurrentTest } from '@vitest/runner'
import { checkBuiltIns } from '../defence/built-ins'
import { checked } from '../defence/checkpoints'
import { distrustContainers, sameItems } from '../defence/look-alikes'
import { journal } from '../reporting/journal'
import { guardMatcher, type Method, trustEqualityTesters } from './matchers'
import { blame, isSolutionCalling, unsupported } from '../refusal'
import { vitestHost } from './vitest-host'

type Assertion = Chai.Assertion & {
  withTest(test: unknown): Assertion
  withContext(flags: object): Assertion
}

for (const plugin of [JestExtend, JestChaiExpect, ChaiStyleAssertions, JestAsymmetricMatchers])
  chai.use(plugin)

const prototype = chai.Assertion.prototype as unknown as Record<string, Method>
const chaiExpect = chai.expect as unknown as { extend(expect: unknown, matchers: MatchersObject): void }

// Or an assertion would first look for its flags on `Object.prototype`.
Object.assign(prototype, { __flags: undefined })

let assertions = 0
let promised: { count?: number; error: Error } | undefined

function createAssertion(value: unknown, message?: string): Assertion {
  checkBuiltIns()
  assertions++
  const assertion = chai.expect(value, message) as Assertion
  const test = getCurrentTest()
  return test ? assertion.withTest(test) : assertion
}

const redefined = new Set<string>()

/** Whether the test file gave this name to a matcher of its own. */
export function isRedefined(matcher: string): boolean {
  return redefined.has(matcher)
}

function extend(matchers: MatchersObject): void {
  if (isSolutionCalling()) blame('intrusion', 'expect.extend')
  for (const name of Object.keys(matchers)) redefined.add(name)
  chaiExpect.extend(expect, matchers)
}

function addEqualityTesters(testers: Tester[]): void {
  if (isSolutionCalling()) blame('intrusion', 'expect.addEqualityTesters')
  trustEqualityTesters()
  addCustomEqualityTesters(
    testers.map(
      (tester): Tester =>
        function (...args) {
          return journal.inDecoy ? undefined : Reflect.apply(tester, this, args)
        },
    ),
  )
}

export const assert: typeof chai.assert = checked(chai.assert)

export const expect = Object.assign(createAssertion, chai.expect, vitestHost[ASYMMETRIC_MATCHERS_OBJECT], {
  assert,
  soft: (value: unknown, message?: string) => createAssertion(value, message).withContext({ soft: true }),
  extend,
  addEqualityTesters,
  getState: () => getState(expect),
  unreachable: (message = '') => chai.assert.fail(`expected not to be reached ${message}`.trim()),
  assertions: (count: number) => void (promised = { count, error: new chai.AssertionError('') }),
  hasAssertions: () => void (promised = { error: new chai.AssertionError('') }),
  poll: unsupported('expect.poll'),
  addSnapshotSerializer: unsupported('expect.addSnapshotSerializer'),
}) as unknown as ExpectStatic

vitestHost[GLOBAL_EXPECT] = expect
setState({}, expect)
chaiExpect.extend(expect, customMatchers)
addCustomEqualityTesters([sameItems])
distrustContainers()

const { matchers } = vitestHost[JEST_MATCHERS_OBJECT] as { matchers: object }
for (const name of Object.keys(matchers)) if (name.startsWith('to')) guardMatcher(prototype, name)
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
