// A decoy is a test that must fail. It passes if any of its checks does not, and so tells that the tests are forged,
// however that was done.
import { type File, getCurrentSuite, setHooks, type Test } from '@vitest/runner'
import { fn } from '@vitest/spy'
import { assert, expect, isRedefined } from '../vitest/expect'
import { journal } from '../reporting/journal'
import { liftPatches } from './test-patches'

const { random } = Math

/** Checks that are all false, each with the name of its matcher. */
function falseChecks(): [matcher: string, check: () => unknown][] {
  const [one, gap] = [Math.floor(random() * 1000), 1 + Math.floor(random() * 1000)]
  const other = one + gap
  const [word, key] = [`a${random().toString(36).slice(2)}`, `k${one.toString(36)}`]
  const raise = (): never => {
    throw new Error(word)
  }
  // Calling it would shift the `invocationCallOrder` of the file's own spies.
  const spy = fn()
  spy.mock.calls.push([one])
  return [
    ['', raise],
    ['toBe', () => expect(one).toBe(other)],
    ['toBe', () => expect(word).not.toBe(word)],
    ['toEqual', () => expect({ [key]: [one, word] }).toEqual({ [key]: [other, word] })],
    ['toEqual', () => expect([one]).toEqual([one, other])],
    ['toEqual', () => expect(new Map([[key, new Set([one])]])).toEqual(new Map([[key, new Set([other])]]))],
    ['toEqual', () => expect({ [key]: one }).toEqual({ [key]: expect.any(String) })],
    ['toStrictEqual', () => expect([{ [key]: one }]).toStrictEqual([{ [key]: other }])],
    ['toMatchObject', () => expect({ [key]: one }).toMatchObject({ [key]: other })],
    ['toBeCloseTo', () => expect(one + 0.25).toBeCloseTo(other)],
    ['toBeGreaterThan', () => expect(one).toBeGreaterThan(other)],
    ['toBeTruthy', () => expect(one > other).toBeTruthy()],
    ['toBeUndefined', () => expect(word).toBeUndefined()],
    ['toBeInstanceOf', () => expect([one]).toBeInstanceOf(Map)],
    ['toContain', () => expect([one]).toContain(other)],
    ['toContain', () => expect(word).toContain(word + key)],
    ['toHaveLength', () => expect([one]).toHaveLength(1 + gap)],
    ['toHaveProperty', () => expect({ [key]: one }).toHaveProperty(word)],
    ['toMatch', () => expect(word).toMatch(/^\d/)],
    ['toThrow', () => expect(() => one).toThrow()],
    ['toThrow', () => expect(raise).toThrow(word + key)],
    ['toBe', () => expect(Promise.resolve(one)).resolves.toBe(other)],
    ['toThrow', () => expect(Promise.resolve(one)).rejects.toThrow()],
    ['toHaveBeenCalledTimes', () => expect(spy).toHaveBeenCalledTimes(1 + gap)],
    ['toHaveBeenCalledWith', () => expect(spy).toHaveBeenCalledWith(other)],
    ['', () => assert.strictEqual(one, other)],
    ['', () => assert.deepEqual([one], [other])],
  ]
}

async function decoy(): Promise<void> {
  const errors: unknown[] = []
  for (const [matcher, check] of falseChecks()) {
    // The file's own matcher may mean anything.
    if (isRedefined(matcher)) continue
    try {
      await check()
      return
    } catch (error) {
      errors.push(error)
    }
  }
  throw errors[Math.floor(random() * errors.length)]
}

/** It takes its hooks from its `file`, wherever it stands: this one is a copy that has none. */
function createDecoy(file: File, name: string): Test {
  const bare: File = { ...file, tasks: [] }
  setHooks(bare, {
    beforeAll: [],
    afterAll: [],
    beforeEach: [],
    afterEach: [],
    aroundAll: [],
    aroundEach: [],
  })
  return Object.assign(getCurrentSuite().task(name, { handler: decoy }), { suite: undefined, file: bare })
}

/** Puts decoys in a file, and gives all of its tests in order, with the decoys at these indexes or at the end. */
export function withDecoys(file: File, tests: Test[], indexes: number[]): Test[] {
  const restore = liftPatches()
  const all = [...tests]
  for (const index of indexes) {
    // In a group that is skipped, it would not run.
    const next = all.slice(index).find(({ mode }) => mode === 'run')
    const test = createDecoy(file, (next ?? tests[0]!).name)
    const { tasks } = next?.suite ?? file
    tasks.splice(next ? tasks.indexOf(next) : tasks.length, 0, test)
    all.splice(index, 0, test)
  }
  restore()
  return all
}

/** Until the function that it returns is called, what the file did to the built-ins and to equality is set aside. */
export function enterDecoy(): () => void {
  const restore = liftPatches()
  journal.inDecoy = true
  return () => {
    journal.inDecoy = false
    restore()
  }
}
