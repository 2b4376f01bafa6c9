// In the page: our runner and a peer's, taking turns on one kata.
import type { createBrowserRunner as CreateBrowserRunner } from '../app/session/browser-runner'
import type { SuiteSources } from '../runner/suite'
import { interleave, type Samples, timed } from './row'

declare const createBrowserRunner: typeof CreateBrowserRunner

function passing(verdict: () => Promise<boolean>): Promise<number> {
  return timed(async () => {
    if (!(await verdict())) throw new Error('A right solution failed')
  })
}

export async function contest(
  peer: (source: string, tests: string) => Promise<boolean>,
  sources: SuiteSources,
  reference: string,
  peerSource: string,
  peerTests: string,
): Promise<Samples> {
  const runner = createBrowserRunner({ language: 'typescript', storageName: 'bench' })
  const collection = await runner.collect(sources, reference)
  if (collection.status !== 'collected') throw new Error('The kata does not load')
  const changed = (source: string, round: number): string => `${source}\nconst essai = ${round}\n`
  return interleave(
    {
      ours: (round) =>
        passing(
          async () => (await runner.run(collection.suite, changed(reference, round))).status === 'passed',
        ),
      peer: (round) => passing(() => peer(changed(peerSource, round), peerTests)),
    },
    { warmUps: 30, rounds: 30, pause: 500 },
  )
}
