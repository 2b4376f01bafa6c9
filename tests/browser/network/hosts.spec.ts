import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import { join } from 'node:path'
import sirv from 'sirv'
import { plainHost } from '../../plain-host'
import { firstKata } from '../courses'
import { expect, tablet, test as base } from '../fixtures'

interface Host {
  url: string
  /** The paths whose content it has sent. */
  sent: string[]
  bytes(): number
  /** Lets through what comes after a first verdict: the editor's tools, Python's library and the offline cache. */
  release(): void
  unplug(): void
}

const test = base.extend<{ hostWith(listener: RequestListener): Promise<Host> }>({
  async hostWith({}, provide) {
    const sent: string[] = []
    const sockets: Socket[] = []
    const server = createServer().on('connection', (socket) => sockets.push(socket))
    const unplug = (): void => server.close().closeAllConnections()
    let release!: () => void
    const released = new Promise<void>((resolve) => (release = resolve))
    await provide(async (listener) => {
      server.on('request', async (request, response) => {
        if (/typescript-worker|python-library|service-worker/.test(request.url!)) await released
        listener(request, response)
        if (request.method === 'GET' && response.statusCode === 200) sent.push(request.url!)
      })
      await once(server.listen(0, '127.0.0.1'), 'listening')
      return {
        url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
        sent,
        bytes: () => sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0),
        release,
        unplug,
      }
    })
    unplug()
  },
})

test.use({ serviceWorkers: 'allow', coldPython: true })

/** The compiler or the interpreter. The formatter is no part of a verdict. */
const wasmSent = ({ sent }: Host): string[] =>
  sent.flatMap((path) => /(?<!ruff.*)\.wasm(\.gz)?$/.exec(path)?.[0] ?? [])

for (const [language, file] of Object.entries({ typescript: 'solution.ts', python: 'solution.py' })) {
  test(`from a host that compresses nothing, a first verdict in ${language} takes 11 MB at most, and is kept for offline`, async ({
    page,
    learner,
    katas,
    hostWith,
  }) => {
    const host = await hostWith(plainHost(katas.out))
    await learner.open(`${host.url}?lang=${language}`, firstKata.id)
    expect(await learner.run(firstKata.read(`${language}/${file}`))).toBe('passed')
    console.log({ language, uncompressedHost: host.bytes() })
    expect(host.bytes()).toBeLessThanOrEqual(11_000_000)

    host.release()
    await expect(page.getByText('Prêt hors ligne')).toBeVisible()
    expect(wasmSent(host)).toEqual(['.wasm.gz'])
    const { languages } = JSON.parse(readFileSync(join(katas.out, 'offline.json'), 'utf8'))
    const others = Object.values<string[]>(languages)
      .flat()
      .filter((path) => !languages[language].includes(path))
    expect(host.sent.filter((path) => others.includes(path.slice(1).replace(/\.gz$/, '')))).toEqual([])
    host.unplug()
    await page.reload()
    await learner.editor.waitFor({ state: 'attached' })
    expect(await learner.run()).toBe('passed')
  })
}

test.describe('on a tablet', () => {
  test.use(tablet)

  test('a host that compresses is asked for no copy, and sends the compiler once', async ({
    page,
    learner,
    katas,
    hostWith,
  }) => {
    const host = await hostWith(sirv(katas.out, { etag: true, brotli: true, gzip: true }))
    host.release()
    await learner.open(host.url, firstKata.id)
    await expect(page.getByText('Prêt hors ligne')).toBeVisible()
    expect(wasmSent(host)).toEqual(['.wasm'])
    expect(host.sent.filter((path) => path.endsWith('.gz'))).toEqual([])
  })
})
