const headerLength = 8
const exportSection = 7

/** As WebAssembly writes a number: seven bits a byte, lowest first. */
function encoded(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...encoded(value >>> 7)]
}

/** The same module with fewer exports. An engine makes an object of each export, for every instance. */
export function withExports(wasm: Buffer, names: Set<string>): Buffer {
  let offset = headerLength
  function readNumber(): number {
    const byte = wasm[offset++]!
    return byte < 128 ? byte : (byte & 127) + 128 * readNumber()
  }
  function readSized(): Buffer {
    const length = readNumber()
    return wasm.subarray(offset, (offset += length))
  }

  while (wasm[offset++] !== exportSection) readSized()
  const before = wasm.subarray(0, offset)
  readNumber()
  const kept = Array.from({ length: readNumber() }).flatMap(() => {
    const start = offset
    const name = readSized().toString()
    // Its kind, then its index.
    readNumber()
    readNumber()
    return names.has(name) ? [wasm.subarray(start, offset)] : []
  })
  const section = Buffer.concat([Buffer.from(encoded(kept.length)), ...kept])
  return Buffer.concat([before, Buffer.from(encoded(section.length)), section, wasm.subarray(offset)])
}
