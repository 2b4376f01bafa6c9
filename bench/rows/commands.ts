import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { dirname, join } from 'node:path'
import { firstKata, shippedCourse } from '../../tests/track/shipped'
import { etabliCommand, inScratch } from '../command'
import { interleave, type Row } from '../row'

/** From the start of the process to its end or, for a server, to its URL. */
async function startUp(cwd: string, args: string[]): Promise<number> {
  const start = performance.now()
  const child = spawn(process.execPath, [etabliCommand, ...args], {
    cwd,
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  let served: number | undefined
  child.stdout.on('data', (text) => {
    if (!String(text).includes('http://')) return
    served ??= performance.now()
    child.kill()
  })
  const [code] = await once(child, 'close')
  if (code !== 0 && !served) throw new Error(`etabli ${args.join(' ')} exited with ${code}`)
  return (served ?? performance.now()) - start
}

const kata = (): string => dirname(firstKata('typescript').folder)

// In milliseconds: a quarter of a second feels immediate, one keeps an author's attention, and a whole course gets two.
const commands: Record<string, [budget: number, args: (round: number) => string[]]> = {
  help: [250, () => ['--help']],
  init: [250, (round) => ['init', `cours-${round}`]],
  new: [250, (round) => ['new', `piste/exercice-${round}`, 'cours']],
  'test-ts': [1_000, () => ['test', kata(), join(kata(), 'typescript/solution.ts')]],
  'test-py': [1_000, () => ['test', kata(), join(kata(), 'python/solution.py')]],
  check: [1_000, () => ['check', kata()]],
  build: [2_000, (round) => ['build', shippedCourse, '--out', `site-${round}`]],
  dev: [2_000, () => ['dev', shippedCourse, '--port', '0']],
  serve: [2_000, () => ['serve', shippedCourse, '--port', '0']],
}

/** The peer is the budget. A first run fills the user's cache. */
export const rows: Row[] = Object.entries(commands).map(([name, [budget, args]]) => ({
  name: `start-${name}`,
  unit: 'ms',
  target: 1,
  measure: () =>
    inScratch(async (scratch) => {
      await startUp(scratch, ['init', 'cours'])
      return interleave(
        { ours: (round) => startUp(scratch, args(round)), peer: async () => budget },
        { warmUps: 1, rounds: 5 },
      )
    }),
}))
