import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { createLocalRunner } from '../../runner/node/local-runner'
import { shippedSolutions } from '../track/shipped'
import { sourcesOf } from './python-kata'
import { hasPytest, pythonWithRecentPytest, underRealPytest } from './real-pytest'
import { inBothSandboxes } from './sandboxes'

const folder = join(import.meta.dirname, 'fixtures/pytest')
const { 'solution.py': solution, ...files } = Object.fromEntries(
  readdirSync(folder)
    .filter((name) => /\.(py|json)$/.test(name))
    .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
)
const support = Object.fromEntries(Object.entries(files).filter(([name]) => !name.startsWith('test_')))
const fixture = (path) => ({ solution, sources: sourcesOf(files[path], undefined, support) })
const features = fixture('test_features.py')
const stricter = fixture('test_stricter.py')

async function testsOf(runner, { sources, solution: source }) {
  const collection = await runner.collect(sources, source)
  expect(collection).toMatchObject({ status: 'collected' })
  return collection.verdict.tests
}

// Sorted: pytest runs the methods of a `TestCase` by name, and we run them as they are written.
const lines = (tests) => tests.map(({ title, status }) => `${title}: ${status}`).toSorted()

const asNamed = /^(test_)?(passes.*: passed|fails.*: failed|skipped.*: skipped)$/

describe('the features of pytest 8.4', () => {
  const recent = fixture('test_recent.py')
  const python = pythonWithRecentPytest()
  let ours
  beforeAll(async () => {
    const runner = createLocalRunner('python', { trusted: true })
    ours = lines(await testsOf(runner, recent).finally(() => runner.dispose()))
  })

  it('pass and fail as their titles say', () => {
    expect(ours).toHaveLength(18)
    expect(ours.filter((line) => !asNamed.test(line))).toEqual([])
  })

  it.skipIf(!python)('agree with a pytest that has them', async () => {
    const [real] = await underRealPytest([recent], python)
    expect(ours).toEqual(real.toSorted())
  })
})

describe.skipIf(!hasPytest)('against real pytest', () => {
  let realFeatures, realStricter
  beforeAll(async () => {
    ;[realFeatures, realStricter] = await underRealPytest([features, stricter])
  })

  it('the feature file passes, fails and skips under real pytest as its titles say', () => {
    expect(realFeatures.length).toBeGreaterThan(120)
    expect(realFeatures.filter((line) => !asNamed.test(line))).toEqual([])
  })

  inBothSandboxes('python', (runner) => {
    it('agrees with pytest on each supported feature, passing and failing', async () => {
      const tests = await testsOf(runner(), features)
      expect(lines(tests)).toEqual(realFeatures.toSorted())
      expect(tests.find(({ title }) => title.endsWith('record_property')).attachments).toEqual([
        { name: 'info', body: '42' },
      ])
    })

    it('is stricter than pytest where test_stricter.py says, on purpose', async () => {
      const tests = await testsOf(runner(), stricter)
      expect(realStricter.filter((line) => /: (passed|skipped)$/.test(line))).toHaveLength(tests.length)
      expect(tests.map(({ status, problem }) => [status, problem?.code])).toEqual(
        tests.map(({ title }) => ['failed', title.split(': ').at(-1)]),
      )
    })
  })

  describe('shipped solutions', () => {
    const shipped = shippedSolutions('python')
    const runner = createLocalRunner('python', { trusted: true })
    let ours, real
    beforeAll(async () => {
      ;[real, ours] = await Promise.all([
        underRealPytest(shipped),
        (async () => {
          const all = []
          for (const item of shipped) all.push(lines(await testsOf(runner, item)))
          return all
        })(),
      ])
    }, 300_000)
    afterAll(() => runner.dispose())

    it.for(shipped.map(({ name }, index) => [name, index]))('agrees with pytest on %s', ([, index]) => {
      expect(ours[index]).toEqual(real[index].toSorted())
    })
  })
})
