// Entry point of the Deno process. It must import nothing once bundled: Deno does not check an entry's imports.
import { createDecoder, encode, feed, sealLength } from './framing'
import { createHost } from './host'
import { startProcessThread } from './process-thread'
import type { HostCommand, HostEvent } from './protocol'
import { withRealmPorts } from './realm-ports'

declare const Deno: {
  stdin: { read(into: Uint8Array): Promise<number | null>; readSync(into: Uint8Array): number | null }
  stdout: { writeSync(bytes: Uint8Array): number }
  exit(code: number): never
}

async function read(buffer: Uint8Array): Promise<Uint8Array> {
  // The input ends when the parent dies, however it dies.
  const count = (await Deno.stdin.read(buffer)) ?? Deno.exit(0)
  return buffer.subarray(0, count)
}

function write(bytes: Uint8Array): void {
  for (let sent = 0; sent < bytes.length;) sent += Deno.stdout.writeSync(bytes.subarray(sent))
}

async function main(): Promise<void> {
  // Read before any worker exists, so that none can learn it.
  const seal = await read(new Uint8Array(sealLength))
  const emit = (event: HostEvent): void => encode(seal, event).forEach(write)
  const obey = withRealmPorts(emit, createHost(emit, startProcessThread))
  const decoder = createDecoder(seal, (command) => obey(command as HostCommand))
  const chunk = new Uint8Array(256 * 1024)
  for (;;) {
    feed(decoder, await read(chunk))
    // The rest of a large asset is on its way: waiting for it here spares a copy, and two threads' waking per chunk.
    while (decoder.room().length > chunk.length)
      decoder.fill(Deno.stdin.readSync(decoder.room()) ?? Deno.exit(0))
  }
}

void main()
