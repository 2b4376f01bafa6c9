const headerLength = 8
const sections = { exports: 7, data: 11 }
/** An address is the expression `i32.const <number> end`. */
const opcodes = { constant: 0x41, end: 0x0b }

/** As WebAssembly writes a number: seven bits a byte, lowest first. */
function encoded(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...encoded(value >>> 7)]
}

function sized(content: Buffer): Buffer {
  return Buffer.concat([Buffer.from(encoded(content.length)), content])
}

class Reader {
  offset = 0

  constructor(private readonly bytes: Buffer) {}

  number(): number {
    const byte = this.bytes.readUInt8(this.offset++)
    return byte < 128 ? byte : (byte & 127) + 128 * this.number()
  }

  sized(): Buffer {
    const length = this.number()
    return this.bytes.subarray(this.offset, (this.offset += length))
  }

  since(start: number): Buffer {
    return this.bytes.subarray(start, this.offset)
  }
}

/** A section is a list. `edit` reads its `count` entries, and gives those that take their place. */
function withSection(wasm: Buffer, id: number, edit: (reader: Reader, count: number) => Buffer[]): Buffer {
  const reader = new Reader(wasm)
  reader.offset = headerLength
  while (reader.number() !== id) reader.sized()
  const before = reader.since(0)
  const section = new Reader(reader.sized())
  const entries = edit(section, section.number())
  const content = Buffer.concat([Buffer.from(encoded(entries.length)), ...entries])
  return Buffer.concat([before, sized(content), wasm.subarray(reader.offset)])
}

/** The same module with fewer exports. An engine makes an object of each export, for every instance. */
export function withExports(wasm: Buffer, names: Set<string>): Buffer {
  return withSection(wasm, sections.exports, (reader, count) =>
    Array.from({ length: count }).flatMap(() => {
      const start = reader.offset
      const name = reader.sized().toString()
      // Its kind, then its index.
      reader.number()
      reader.number()
      return names.has(name) ? [reader.since(start)] : []
    }),
  )
}

/** The same module with its data in one piece. Go leaves out runs of zeros, which compress better than addresses. */
export function withJoinedData(wasm: Buffer): Buffer {
  return withSection(wasm, sections.data, (reader, count) => {
    const segments = Array.from({ length: count }, () => {
      const start = reader.offset
      const [mode, opcode, address, end] = [
        reader.number(),
        reader.number(),
        reader.number(),
        reader.number(),
      ]
      if (mode !== 0 || opcode !== opcodes.constant || end !== opcodes.end)
        throw new Error('A data segment has no fixed address')
      return { address, header: reader.since(start), content: reader.sized() }
    })
    const [first, last] = [segments[0]!, segments.at(-1)!]
    const data = Buffer.alloc(last.address + last.content.length - first.address)
    // It throws if a segment is not between the first and the last.
    for (const { address, content } of segments) data.set(content, address - first.address)
    return [Buffer.concat([first.header, sized(data)])]
  })
}
