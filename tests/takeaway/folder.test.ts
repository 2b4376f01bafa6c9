import { test } from 'vitest'
import { collected } from '../runner/sandboxes'
import { needsPackages, shippedExercises } from '../track/shipped'
import { pool } from '../shared-runners'
import { inEtabli, runDownloaded, type Statuses, statusesOf, type Trial } from './downloads'
import { type Kind, pytestKinds, vitestKinds } from './kinds'

const shipped = shippedExercises().flatMap(({ id, variants }) => variants.map((each) => ({ ...each, id })))

/** `EVERY_KATA=1` tries all that need no package. Otherwise, the first that uses the track's lib/. */
function shippedKinds(language: 'typescript' | 'python'): Record<string, Kind> {
  const all = shipped.filter((each) => each.suite.language === language && !needsPackages(each))
  const usesLib = ({ suite }) => Object.keys(suite.support).some((path) => path.startsWith('../../lib/'))
  const kinds = (process.env.EVERY_KATA ? all : [all.find(usesLib)]).map(
    ({ id, suite, reference, starter }) => [
      id,
      {
        sources: { ...suite, hidden: undefined },
        reference,
        works: { 'right one': {}, 'wrong one': starter },
      },
    ],
  )
  return Object.fromEntries(kinds)
}

test.concurrent.for([
  { real: 'pytest', kinds: () => ({ ...pytestKinds, ...shippedKinds('python') }) },
  { real: 'Vitest', kinds: () => ({ ...vitestKinds, ...shippedKinds('typescript') }) },
])('a downloaded folder of each kind gets Établi’s statuses from $real', async ({ kinds }, { expect }) => {
  const trials: Trial[] = []
  const wanted: Statuses[] = []
  for (const [kind, { sources, reference, works }] of Object.entries(kinds())) {
    await pool.use(sources.language, async (runner) => {
      const suite = await collected(runner, sources, reference)
      for (const [name, files] of Object.entries(works)) {
        trials.push({ name: `${kind}: ${name}`, suite, work: { ...reference, ...files } })
        wanted.push(await inEtabli(runner, trials.at(-1)))
        expect.soft(wanted.at(-1).passed, trials.at(-1).name).toBe(name.startsWith('right'))
      }
    })
  }
  const runs = await runDownloaded(trials)
  for (const [rank, run] of runs.entries()) {
    const messages = run.tests.map(({ message }) => message).join('\n')
    expect.soft(statusesOf(run, trials[rank], wanted[rank]), messages).toEqual(wanted[rank])
  }
})
