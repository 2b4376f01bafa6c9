import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'

export const bytesPerMillisecond = 10_000_000 / 8 / 1000
const roundTripMilliseconds = 40
const tickMilliseconds = 4

export interface SlowLink {
  url: string
  /** When each batch of bytes reached the browser, in milliseconds since 1970. */
  deliveries: { at: number; bytes: number }[]
  close(): void
}

/**
 * A 10 Mbit/s line with 40 ms round trips, in front of a local server. The browser's own throttling would miss
 * what workers download. A connection costs a round trip, as does each request; those under way share the line.
 */
export async function slowLink(port: number): Promise<SlowLink> {
  const deliveries: SlowLink['deliveries'] = []
  const waiting = new Map<Socket, Buffer[]>()
  const server = createServer({ noDelay: true }, (browser) => {
    const origin = connect({ port, host: '127.0.0.1', noDelay: true })
    const connected = performance.now() + roundTripMilliseconds
    waiting.set(browser, [])
    browser.on('data', (request) => {
      const delay = roundTripMilliseconds + Math.max(0, connected - performance.now())
      setTimeout(() => origin.write(request), delay)
    })
    origin.on('data', (chunk) => waiting.get(browser)?.push(chunk))
    for (const socket of [browser, origin]) socket.on('error', () => browser.destroy())
    browser.on('close', () => {
      waiting.delete(browser)
      origin.destroy()
    })
  })

  let last = performance.now()
  let wasBusy = false
  const timer = setInterval(() => {
    const now = performance.now()
    // A late tick catches up, but an idle line saves nothing for later.
    const budget = Math.floor((wasBusy ? now - last : tickMilliseconds) * bytesPerMillisecond)
    last = now
    let left = budget
    const busy = (): [Socket, Buffer[]][] => [...waiting].filter(([, chunks]) => chunks.length > 0)
    for (let lines = busy(); left > 0 && lines.length > 0; lines = busy()) {
      const share = Math.ceil(left / lines.length)
      for (const [socket, chunks] of lines) {
        const chunk = chunks.shift()!
        if (chunk.length > share) chunks.unshift(chunk.subarray(share))
        socket.write(chunk.subarray(0, share))
        left -= Math.min(share, chunk.length)
      }
    }
    wasBusy = busy().length > 0
    if (left < budget) deliveries.push({ at: Date.now(), bytes: budget - left })
  }, tickMilliseconds)

  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    deliveries,
    close() {
      clearInterval(timer)
      server.close()
      for (const socket of waiting.keys()) socket.destroy()
    },
  }
}
