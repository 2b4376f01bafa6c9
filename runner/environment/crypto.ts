import { defineMembers } from './members'

/** A browser keeps most of `crypto` for secure pages, which a classroom's `http://` address is not. */
export function replaceCrypto(): void {
  // Deno loads its own when it is first read.
  const load = Object.getOwnPropertyDescriptor(globalThis, 'crypto')?.get
  let native = load ? undefined : crypto

  function getRandomValues<Bytes extends ArrayBufferView<ArrayBuffer>>(bytes: Bytes): Bytes {
    native ??= load!.call(globalThis) as Crypto
    return native.getRandomValues(bytes)
  }

  function randomUUID(): string {
    const bytes = getRandomValues(new Uint8Array(16))
    // The version, 4, and the variant of RFC 9562.
    bytes[6] = (bytes[6]! & 0x0f) | 0x40
    bytes[8] = (bytes[8]! & 0x3f) | 0x80
    const digits = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
    return digits.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')
  }

  defineMembers(globalThis, { crypto: { getRandomValues, randomUUID } })
}
