import { beforeAll, describe, expect, it } from 'vitest'
import { linesOf, parityFiles, testsOf } from '../parity-files'
import { hasPytest, pythonWithRecentPytest, underRealPytest } from '../real-pytest'
import { inProcess } from '../sandboxes'
import { localRunner } from '../../shared-runners'

const {
  'test_features.py': features,
  'test_stricter.py': stricter,
  'test_recent.py': recent,
} = parityFiles('python')

// Sorted: pytest runs the methods of a `TestCase` by name, and we run them as they are written.
const lines = (tests) => linesOf(tests).toSorted()

const asNamed = /^(test_)?(passes.*: passed|fails.*: failed|skipped.*: skipped)$/

describe('the features of pytest 8.4', () => {
  const python = pythonWithRecentPytest()
  let ours
  beforeAll(async () => {
    const runner = localRunner('python', { trusted: true })
    ours = lines(await testsOf(runner, recent))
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

  // sandbox/browsers.test.ts holds each browser to the process on the same files.
  inProcess('python', (runner) => {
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
})
