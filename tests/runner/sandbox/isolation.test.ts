import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { localLauncher } from '../../../runner/node/local-runner'
import { sharedChromium } from '../../chromium'
import { openPageRunner } from '../runner-page'
import { collected } from '../sandboxes'
import { kata, right, sourcesOf, workOf } from '../typescript/kata'
import { localRunner } from '../../shared-runners'

const probe = sourcesOf(`import { it } from 'vitest'
  import { attempt } from './solution'
  it('tries', async () => console.log(await attempt().then((got) => 'got ' + got, () => 'refused')))`)

let suite

/** `load` is the engine's own `import()`, which the compiler never sees. */
async function outcomeOf(runner, code) {
  suite ??= await collected(runner, probe, workOf('export const attempt = async () => {}'))
  const verdict = await runner.run(
    suite,
    workOf(
      `const load = (0, eval)('(url, options) => import(url, options)')\nexport const attempt = async () => { ${code} }`,
    ),
  )
  return verdict.tests[0].output?.text.trim() ?? verdict.status
}

const requests = []
const server = createServer((request, response) => {
  requests.push(request.url)
  response.writeHead(200, { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' }).end('')
}).on('connection', () => requests.push('connection'))
let url
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  url = `http://127.0.0.1:${server.address().port}/`
})
afterAll(() => server.close())

describe('in the frame', () => {
  let runner
  beforeAll(async () => {
    runner = await openPageRunner('typescript', undefined, await sharedChromium())
  })
  afterAll(() => runner.close())

  it('code has no origin, and reaches no storage and no server', async () => {
    expect(await outcomeOf(runner, 'return URL.createObjectURL(new Blob())')).toMatch(/^got blob:null\//)
    for (const code of [
      `await fetch('${url}')`,
      `await load('${url}')`,
      `new XMLHttpRequest()`,
      `await new FontFace('f', 'url(${url})').load()`,
      `indexedDB.open('test')`,
      `await caches.keys()`,
      `await navigator.storage.getDirectory()`,
    ]) {
      expect(await outcomeOf(runner, code), code).toBe('refused')
    }
    expect(requests).toEqual([])
  })

  it('it is the frame that refuses, even to a worker that kept its globals', async () => {
    const frame = runner.page.frames()[1]
    const attempts = [
      `fetch('${url}')`,
      `importScripts('${url}')`,
      `indexedDB.open('test')`,
      'caches.keys()',
      '1',
    ]
    const outcomes = await frame.evaluate(
      (codes) =>
        Promise.all(
          codes.map((code) => {
            const script = `(async () => ${code})().then(() => postMessage('got'), () => postMessage('refused'))`
            const worker = new Worker(URL.createObjectURL(new Blob([script])))
            return new Promise((resolve) => worker.addEventListener('message', ({ data }) => resolve(data)))
          }),
        ),
      attempts,
    )
    expect(outcomes).toEqual(['refused', 'refused', 'refused', 'refused', 'got'])
    expect(requests).toEqual([])
  })

  it('a cancelled run gives no verdict, and does not hold up the next', async () => {
    const suite = await collected(runner, { ...kata, timeout: 50 }, workOf(right))
    const outcomes = await runner.page.evaluate(
      async ([planned, endless, work]) => {
        const stale = window.runner.run(planned, endless, { signal: AbortSignal.timeout(300) })
        const fresh = window.runner.run(planned, work)
        return [await stale.catch((error) => error.name), (await fresh).status]
      },
      [suite, workOf('for (;;);'), workOf(right)],
    )
    expect(outcomes).toEqual(['TimeoutError', 'passed'])
  })
})

describe('in the process', () => {
  const runner = localRunner('typescript')
  const secret = join(mkdtempSync(join(tmpdir(), 'etabli-test-')), 'secret.json')
  writeFileSync(secret, '"secret"')

  it('code imports no module, so it reads no file, opens no socket and cannot reach the process’s input', async () => {
    expect(await outcomeOf(runner, 'return typeof load')).toBe('got function')
    for (const code of [
      ...['fs', 'process', 'child_process', 'http', 'worker_threads', 'vm'].map(
        (name) => `await load('node:${name}')`,
      ),
      `await load('data:text/javascript,import "node:fs"')`,
      `await load(URL.createObjectURL(new Blob(['import "node:fs"'], { type: 'text/javascript' })))`,
      `await (await Promise.resolve('import("node:fs")').then(eval))`,
      `await load('${pathToFileURL(secret)}', { with: { type: 'json' } })`,
      `await load('${url}')`,
      `return require('node:fs')`,
    ]) {
      expect(await outcomeOf(runner, code), code).toBe('refused')
    }
    expect(requests).toEqual([])
  })

  it('a machine of many cores starts a sandbox for each, and Node warns of nothing', () => {
    const warn = vi.spyOn(process, 'emitWarning')
    const launch = localLauncher()
    const sandboxes = Array.from({ length: 12 }, () => launch(vi.fn(), vi.fn()))
    for (const sandbox of sandboxes) sandbox.kill()
    expect(warn).not.toHaveBeenCalled()
    warn.mockRestore()
  })

  it.runIf(process.platform === 'linux')(
    'it dies with its parent, even in the middle of a loop',
    async () => {
      const suite = await collected(runner, { ...kata, timeout: 100 }, workOf(right))
      const script = `import { createLocalRunner } from './runner/node/local-runner.ts'
      const runner = createLocalRunner('typescript'), suite = ${JSON.stringify(suite)}
      await runner.warm(suite); runner.run(suite, { 'solution.ts': 'for (;;);' }); setTimeout(() => console.log('looping'), 300)`
      const parent = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', script])
      await once(parent.stdout, 'data')
      const commandOf = (pid) => {
        try {
          return readFileSync(`/proc/${pid}/cmdline`, 'utf8')
        } catch {
          return ''
        }
      }
      const children = readFileSync(`/proc/${parent.pid}/task/${parent.pid}/children`, 'utf8')
        .trim()
        .split(' ')
      const sandbox = children.find((pid) => commandOf(pid).includes('process-host'))
      expect(sandbox).toBeDefined()
      parent.kill('SIGKILL')
      await vi.waitFor(() => expect(commandOf(sandbox)).toBe(''), { timeout: 10_000 })
    },
  )
})
