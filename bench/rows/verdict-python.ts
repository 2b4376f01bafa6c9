import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import sirv from 'sirv'
import type { Files } from '../../runner/suite'
import { openPageRunner } from '../../tests/runner/runner-page'
import { firstKata } from '../../tests/track/shipped'
import { interleave, quantile, type Row, type Samples } from '../row'
import { onlyText, withEnding } from '../work'

const kata = firstKata('python')
const tests = [kata.suite.visible, kata.suite.hidden!].map((file) => file.files[file.path])
const peerFiles = sirv(join(import.meta.dirname, '../peers'), { maxAge: 3600 })
const packages = sirv(join(import.meta.dirname, '../../node_modules/pyodide'), { maxAge: 3600 })

interface Bench {
  page: Page
  /** What the page starts as it opens an exercise. */
  warm: string
  /** Scripts for the page. Each is true when a source that no run has seen passes. */
  ours(round: number, options?: string): string
  peer(round: number): string
  /** How long a script takes, in the page. */
  time(script: string): Promise<number>
}

async function inPage(measure: (bench: Bench) => Promise<Samples>): Promise<Samples> {
  const runner = await openPageRunner('python', (request, response) => {
    const inPackage = request.url?.startsWith('/pyodide/')
    request.url = request.url?.replace('/pyodide/', '/')
    ;(inPackage ? packages : peerFiles)(request, response)
  })
  try {
    const { page } = runner
    const collection = await runner.collect(kata.suite, kata.reference)
    if (collection.status !== 'collected') throw new Error('The first kata does not load')
    // A site does not publish bytecode.
    const suite = { ...collection.suite, precompiled: undefined }
    await page.evaluate(`runner.warm(${JSON.stringify(suite)})`)
    const count = suite.visible.tests.length + suite.hidden!.tests.length
    const changed = (round: number): Files => withEnding(kata.reference, `essai = ${round}`)
    return await measure({
      page,
      warm: `runner.warm(${JSON.stringify(suite)})`,
      ours: (round, options = '{}') =>
        `(await runner.run(${JSON.stringify(suite)}, ${JSON.stringify(changed(round))}, ${options})).status === 'passed'`,
      peer: (round) => `await new Promise((resolve) => {
        const worker = new Worker('/stock-pyodide.js', { type: 'module' })
        worker.onmessage = ({ data }) => (worker.terminate(), resolve(data === ${count}))
        worker.postMessage({ solution: ${JSON.stringify(onlyText(changed(round)))}, tests: ${JSON.stringify(tests)} })
      })`,
      time: (script) =>
        page.evaluate(`(async () => {
          const start = performance.now()
          let stop
          if (!(${script})) throw new Error('A right solution failed')
          return (stop ?? performance.now()) - start
        })()`),
    })
  } finally {
    await runner.close()
  }
}

function verdicts({ ours, peer, time }: Bench): Promise<Samples> {
  return interleave(
    { ours: (round) => time(ours(round)), peer: (round) => time(peer(round)) },
    { warmUps: 30, rounds: 10, pause: 2000 },
  )
}

/** A return visit: the page is loaded again, with its files in the browser's cache and our snapshot stored. */
function boots({ page, warm, ours, peer, time }: Bench): Promise<Samples> {
  async function visit(script: string): Promise<number> {
    await page.goto(page.url())
    await pause(1000)
    return time(script)
  }
  const start = `window.runner = createBrowserRunner({ language: 'python', storageName: 'test' })`
  return interleave(
    { ours: (round) => visit(`${start}, ${warm}, ${ours(round)}`), peer: (round) => visit(peer(round)) },
    { warmUps: 2, rounds: 7 },
  )
}

/** Ten runs 500 ms apart, with no warm-up, against a budget of 50 ms for the 95th percentile. */
async function visibleResults({ ours, time }: Bench): Promise<Samples> {
  const samples: number[] = []
  for (let round = 0; round < 10; round++) {
    await pause(500)
    samples.push(await time(ours(round, '{ onVisible: () => (stop = performance.now()) }')))
  }
  return { ours: [quantile(samples, 0.95)], peer: [50] }
}

export const rows: Row[] = [
  { name: 'verdict-py', unit: 'ms', target: 100, measure: () => inPage(verdicts) },
  { name: 'boot-py', unit: 'ms', target: 3, measure: () => inPage(boots) },
  { name: 'visible-py', unit: 'ms', target: 1, measure: () => inPage(visibleResults) },
]
