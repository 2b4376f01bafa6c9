import { afterAll, expect, it } from 'vitest'
import { RunnerPool } from '../../course/suite/runner-pool'
import { languageIds } from '../../runner/language-ids'
import { collected } from '../runner/sandboxes'
import { firstKata, shippedVariants, visibleSuite } from '../track/shipped'
import { diagnosing } from './diagnosing'

const pool = new RunnerPool()
afterAll(() => pool.dispose())

for (const id of languageIds) {
  const { runner, diagnose } = await diagnosing(id)

  // Those that change their argument fail only hidden tests, which are never looked into.
  it(`no shipped ${id} starter or wrong solution gets a false diagnosis`, { timeout: 240_000 }, async () => {
    const accused = []
    for (const variant of shippedVariants(id)) {
      const { id: exercise, starter, wrong } = variant
      const suite = await visibleSuite(pool, variant)
      for (const { name, source } of [{ name: 'starter', source: starter }, ...wrong]) {
        const { diagnoses } = await diagnose({ ...suite, timeout: 1 }, source, starter)
        accused.push(
          ...diagnoses.filter(({ kind }) => kind !== 'explanation').map(({ text }) => [exercise, name, text]),
        )
      }
    }
    expect(accused).toEqual([])
  })

  it(`in ${id}, deleting from the tools given is diagnosed only if its test is visible`, async () => {
    const { suite: sources, reference, wrong } = firstKata(id)
    const { source } = wrong.find(({ name }) => name.includes('supprime'))
    const suite = await collected(runner, sources, reference)
    expect(await diagnose(suite, source)).toMatchObject({ verdict: { status: 'failed' }, diagnoses: [] })
    const { diagnoses } = await diagnose({ ...suite, visible: suite.hidden, hidden: undefined }, source)
    expect(diagnoses).toMatchObject([{ kind: 'mutation', text: expect.stringContaining('`outils`') }])
  })
}
