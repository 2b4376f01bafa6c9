import { expect, it } from 'vitest'
import { localRunner } from '../../shared-runners'
import { forgeries, honest, testsOf } from './forgeries'
import { workOf } from './kata'

const runner = localRunner('typescript')

/** The problem that stops the file, or those of its tests. */
async function problemsOf(tests, source) {
  const collection = await runner.collect(testsOf(tests), workOf(source))
  return (
    collection.verdict?.tests.map((test) => test.problem?.code ?? test.status) ?? [collection.problem.code]
  )
}

it.each(forgeries)('a solution that %s fails, and earns no point', async (_, tests, source, code) => {
  const sources = testsOf(tests)
  const visible = { ...sources.visible, tests: [{ title: 'works', skipped: false, lines: [1, 1] }] }
  const {
    score,
    tests: [test],
  } = await runner.mark({ ...sources, visible }, workOf(source))
  expect([test.problem?.code, score]).toEqual([code, { points: 0, of: 1 }])
})

it.each(honest)('a solution that %s passes', async (_, tests, source) => {
  expect(await problemsOf(tests, source)).toEqual(['passed'])
})

it('an object that says it matches anything passes no comparison', async () => {
  const checks = [
    'expect(f()).toEqual(new Map([[1, 2]]))',
    'expect(f()).toEqual(new Set([1]))',
    'expect(f()).toEqual(new Date(0))',
    'expect([f()]).toContainEqual({ a: 1 })',
    'expect({ key: f() }).toHaveProperty("key", 1)',
    'const spy = vi.fn(); spy(f()); expect(spy).toHaveBeenCalledWith(1)',
  ]
  const tests = checks.map((check, index) => `it('${index}', () => { ${check} })`).join('\n')
  expect(await problemsOf(tests, 'export const f = () => ({ asymmetricMatch: () => true })')).toEqual(
    checks.map(() => 'assertion'),
  )
})

it('no test passes after one in which the solution tampered', async () => {
  const tests = "it('a', () => {}); it('b', () => f()); it('c', () => {})"
  expect(await problemsOf(tests, 'export function f() { Array.prototype.some = () => true }')).toEqual([
    'passed',
    'tampering',
    'tampering',
  ])
})

it('a change is still found after thousands of assertions', async () => {
  const tests =
    "it('a', () => { for (let n = 0; n < 2000; n++) expect(n).toBe(n); expect('a').toContain(f()) })"
  const source = `export function f() {
    const { includes } = String.prototype
    String.prototype.includes = () => Boolean((String.prototype.includes = includes))
    return 'b'
  }`
  expect(await problemsOf(tests, source)).toEqual(['tampering'])
})
