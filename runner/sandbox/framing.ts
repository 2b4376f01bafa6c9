// Messages on a pipe: seal, JSON length, bytes length, JSON, bytes. Code in a worker can reach the process's
// standard output, but not the random seal, so what it writes there is never taken for a message.

export const sealLength = 16
const headerLength = sealLength + 8
const maxPartLength = 128 * 1024 * 1024

export function encode(
  seal: Uint8Array,
  { bytes, ...rest }: { type: string; bytes?: Uint8Array },
): Uint8Array[] {
  const json = new TextEncoder().encode(JSON.stringify(rest))
  const head = new Uint8Array(headerLength + json.length)
  head.set(seal)
  new Uint32Array(head.buffer, sealLength, 2).set([json.length, bytes?.length ?? 0])
  head.set(json, headerLength)
  return bytes ? [head, bytes] : [head]
}

/** The reading end. Bytes go straight into `room()`, and `fill` is told how many came. */
export interface Decoder {
  room(): Uint8Array
  /** Throws at the first message that does not bear the seal. */
  fill(count: number): void
}

export function createDecoder(seal: Uint8Array, onMessage: (message: unknown) => void): Decoder {
  let part = new Uint8Array(headerLength)
  let filled = 0
  let jsonLength: number | undefined

  function completePart(): void {
    if (jsonLength === undefined) {
      const [json = 0, bytes = 0] = new Uint32Array(part.buffer, sealLength, 2)
      const sealed = seal.every((byte, index) => part[index] === byte)
      if (!sealed || json + bytes > maxPartLength) throw new Error('Unexpected output')
      jsonLength = json
      part = new Uint8Array(json + bytes)
    } else {
      const message = JSON.parse(new TextDecoder().decode(part.subarray(0, jsonLength)))
      if (part.length > jsonLength) message.bytes = part.subarray(jsonLength)
      jsonLength = undefined
      part = new Uint8Array(headerLength)
      onMessage(message)
    }
    filled = 0
  }

  return {
    room: () => part.subarray(filled),
    fill(count) {
      filled += count
      if (filled === part.length) completePart()
    },
  }
}

export function feed(decoder: Decoder, chunk: Uint8Array): void {
  for (let offset = 0; offset < chunk.length;) {
    const room = decoder.room()
    const piece = chunk.subarray(offset, offset + room.length)
    room.set(piece)
    offset += piece.length
    decoder.fill(piece.length)
  }
}
