// Playwright drives only its own build of WebKit, so the system's is driven through the W3C WebDriver protocol.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { inFrance } from '../../french'
import { webkitCommand, webkitPath } from '../../webkit'

export const keys = { control: '\uE009', enter: '\uE007', home: '\uE011' }

export interface WebKitPage {
  goto(url: string): Promise<void>
  reload(): Promise<void>
  evaluate<Result>(script: (...args: any[]) => Result, ...args: unknown[]): Promise<Awaited<Result>>
  /** Waits for the element. */
  click(xpath: string): Promise<void>
  /** Holds these keys down together. */
  press(...chord: string[]): Promise<void>
  close(): Promise<void>
}

async function freePort(): Promise<number> {
  const probe = createServer()
  await once(probe.listen(0, '127.0.0.1'), 'listening')
  const { port } = probe.address() as AddressInfo
  await once(probe.close(), 'close')
  return port
}

/** A window of WebKit, on a French machine. */
export async function openWebKit(): Promise<WebKitPage> {
  const profile = mkdtempSync(join(tmpdir(), 'etabli-webkit-'))
  const port = await freePort()
  const [program, ...options] = inFrance(await webkitCommand(profile, 'WebKitWebDriver'))
  const driver = spawn(program!, [...options, '--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore' })
  const closed = once(driver, 'close')
  process.once('exit', () => driver.kill())

  async function send(method: string, path: string, body?: object): Promise<any> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`)
    return value
  }

  await expect(() => send('GET', '/status')).toPass({ timeout: 20_000 })
  const alwaysMatch = {
    timeouts: { implicit: 60_000 },
    'webkitgtk:browserOptions': { binary: webkitPath(), args: ['--automation'] },
  }
  const { sessionId } = await send('POST', '/session', { capabilities: { alwaysMatch } })
  const post = (path: string, body = {}): Promise<any> => send('POST', `/session/${sessionId}${path}`, body)
  await post('/window/rect', { width: 1366, height: 860 })

  return {
    goto: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    evaluate: (script, ...args) =>
      post('/execute/sync', { script: `return (${script})(...arguments)`, args }),
    async click(xpath) {
      const [element] = Object.values(await post('/element', { using: 'xpath', value: xpath }))
      await post(`/element/${element}/click`)
    },
    press(...chord) {
      const down = chord.map((value) => ({ type: 'keyDown', value }))
      const up = chord.toReversed().map((value) => ({ type: 'keyUp', value }))
      return post('/actions', { actions: [{ type: 'key', id: 'keyboard', actions: [...down, ...up] }] })
    },
    async close() {
      await send('DELETE', `/session/${sessionId}`).finally(() => driver.kill())
      await closed
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 })
    },
  }
}
