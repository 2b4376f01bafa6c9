// Each shipped solution runs once here, for two checks: the real runner agrees, and no diagnosis accuses it wrongly.
import { beforeAll, describe, expect, it } from 'vitest'
import { languageIds } from '../../runner/language-ids'
import { linesOf, testsOf } from '../runner/parity-files'
import { hasPytest, underRealPytest } from '../runner/real-pytest'
import { underRealVitest } from '../runner/real-vitest'
import { collected, inFrame } from '../runner/sandboxes'
import { firstKata, shippedSolutions, shippedVariants } from '../track/shipped'
import { diagnosing } from './diagnosing'

const realRunners = {
  typescript: { found: true, run: underRealVitest, ordered: (lines) => lines },
  // pytest runs the methods of a `TestCase` by name, and we run them as they are written.
  python: { found: hasPytest, run: underRealPytest, ordered: (lines) => lines.toSorted() },
}

describe.each(languageIds)('in %s', (id) => {
  const { runner, explain, diagnose } = diagnosing(id)
  const { found, run, ordered } = realRunners[id]
  const shipped = shippedSolutions(id)
  const starters = new Map(shippedVariants(id).map((variant) => [variant.id, variant.starter]))
  const ours = []
  let real

  async function runOurs() {
    for (const { name, sources, solution } of shipped) {
      const { suite, verdict, problem } = await runner.collect(sources, solution)
      if (!suite) throw new Error(`${name}: ${JSON.stringify(problem)}`)
      const { diagnoses } = await explain(
        { ...suite, timeout: 1 },
        verdict,
        solution,
        starters.get(name.split(' ')[0]),
      )
      ours.push({ name, lines: linesOf(verdict.tests), diagnoses })
    }
  }

  beforeAll(async () => {
    ;[real] = await Promise.all([found && run(shipped), runOurs()])
  }, 300_000)

  it.skipIf(!found).for(shipped.map(({ name }, index) => [name, index]))(
    'the real runner agrees on %s',
    ([, index]) => {
      expect(ordered(ours[index].lines)).toEqual(ordered(real[index]))
    },
  )

  // Those that change their argument fail only hidden tests, which are never looked into.
  it('no shipped starter or wrong solution gets a false diagnosis', () => {
    const accused = ours.flatMap(({ name, diagnoses }) =>
      diagnoses.filter(({ kind }) => kind !== 'explanation').map(({ text }) => [name, text]),
    )
    expect(accused).toEqual([])
  })

  it('deleting from the tools given is diagnosed only if its test is visible', async () => {
    const { suite: sources, reference, wrong } = firstKata(id)
    const { files } = wrong.find(({ name }) => name.includes('supprime'))
    const suite = await collected(runner, sources, reference)
    expect(await diagnose(suite, files)).toMatchObject({ verdict: { status: 'failed' }, diagnoses: [] })
    const { diagnoses } = await diagnose({ ...suite, visible: suite.hidden, hidden: undefined }, files)
    expect(diagnoses).toMatchObject([{ kind: 'mutation', text: expect.stringContaining('`outils`') }])
  })
})

// The page has a compiler of its own.
inFrame('typescript', (runner) => {
  it.for(shippedVariants('typescript'))('the reference of $id passes', async ({ suite, reference }) => {
    const tests = await testsOf(runner(), { sources: suite, solution: reference })
    expect(linesOf(tests).filter((line) => !line.endsWith(': passed'))).toEqual([])
  })
})
