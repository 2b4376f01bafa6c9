import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { mapLimited } from '../../course/system/concurrency'
import { withRunners } from '../../course/suite/runner-pool'
import type { LanguageId } from '../../runner/language-ids'
import type { Files } from '../../runner/suite'
import { createGrader } from '../../server/grading/grader'
import { pythonWithPytest } from '../../tests/runner/real-pytest'
import { vitestRoot, writeCase } from '../../tests/runner/real-vitest'
import { firstKata } from '../../tests/track/shipped'
import { inScratch } from '../command'
import { runPytest } from '../peers/pytest'
import { runVitest } from '../peers/vitest'
import { interleave, type Row, type Samples, timed } from '../row'
import { withEnding } from '../work'

/** Submissions graded a second: the first kata's reference, changed each time, as many at once on both sides. */
async function measureGrading(
  language: LanguageId,
  root: string,
  peer: (folder: string) => Promise<void>,
): Promise<Samples> {
  const { suite: sources, reference } = firstKata(language)
  const collection = await withRunners((pool) =>
    pool.use(language, (runner) => runner.collect(sources, reference)),
  )
  if (collection.status !== 'collected') throw new Error('The first kata does not load')
  const grader = createGrader()
  let count = 0
  const batch = (size: number): Files[] =>
    Array.from({ length: size * grader.size }, () => withEnding(reference, `'${++count}'`))
  const rate = async <Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<number> =>
    (items.length * 1000) / (await timed(() => mapLimited(items, grader.size, work)))

  async function grade(work: Files): Promise<void> {
    const { status } = await grader.grade(collection.suite, work)
    if (status !== 'passed') throw new Error(`The reference was graded ${status}`)
  }

  return interleave(
    {
      ours: () => rate(batch(4), grade),
      async peer(round) {
        const folders = batch(2).map((solution, index) =>
          writeCase(join(root, `${round}-${index}`), { sources, solution }),
        )
        return rate(await Promise.all(folders), peer)
      },
    },
    // The pause lets our spares finish starting, rather than in the peer's time. One submission a slot gains by it.
    { warmUps: 1, rounds: 5, pause: 1_500 },
  ).finally(() => grader.dispose())
}

export const rows: Row[] = [
  {
    name: 'grade-ts',
    unit: 'runs/s',
    target: 12,
    async measure() {
      const root = await vitestRoot()
      return measureGrading('typescript', root, runVitest).finally(() => rm(root, { recursive: true }))
    },
  },
  {
    name: 'grade-py',
    unit: 'runs/s',
    target: 2,
    measure() {
      const python = pythonWithPytest()
      return inScratch((root) => measureGrading('python', root, (folder) => runPytest(python, folder)))
    },
  },
]
