import { Readable } from 'node:stream'
import { setImmediate } from 'node:timers/promises'

const busyMilliseconds = 10

/** For a long loop to await at each turn: now and then, it lets the other requests through. */
export function createPause(): () => Promise<void> {
  let resumedAt = performance.now()
  return async () => {
    if (performance.now() - resumedAt < busyMilliseconds) return
    await setImmediate()
    resumedAt = performance.now()
  }
}

/** A response's body, made as it is read. */
export function streamOf(parts: Iterable<string> | AsyncIterable<string>): ReadableStream {
  async function* bytes(): AsyncGenerator<Buffer> {
    const pause = createPause()
    for await (const part of parts) {
      yield Buffer.from(part)
      await pause()
    }
  }
  return Readable.toWeb(Readable.from(bytes(), { objectMode: false })) as ReadableStream
}
