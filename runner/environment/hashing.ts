import { hkdf } from '@noble/hashes/hkdf.js'
import { hmac } from '@noble/hashes/hmac.js'
import { sha1 } from '@noble/hashes/legacy.js'
import { pbkdf2 } from '@noble/hashes/pbkdf2.js'
import { sha256, sha384, sha512 } from '@noble/hashes/sha2.js'
import type { CHash } from '@noble/hashes/utils.js'

type Algorithm = string | { name: string }
type KeyAlgorithm = string | { name: string; hash?: Algorithm; length?: number }
type Derivation = {
  name: string
  hash: Algorithm
  salt: BufferSource
  info: BufferSource
  iterations: number
}

interface Key {
  type: 'secret'
  extractable: boolean
  algorithm: { name: string; hash?: { name: string }; length?: number }
  usages: string[]
}

interface Operations {
  digest(algorithm: Algorithm, data: BufferSource): ArrayBuffer
  importKey(
    format: string,
    data: BufferSource,
    kind: KeyAlgorithm,
    extractable: boolean,
    usages: string[],
  ): Key
  generateKey(kind: KeyAlgorithm, extractable: boolean, usages: string[]): Key
  exportKey(format: string, key: Key): ArrayBuffer
  sign(algorithm: Algorithm, key: Key, data: BufferSource): ArrayBuffer
  verify(algorithm: Algorithm, key: Key, signature: BufferSource, data: BufferSource): boolean
  deriveBits(algorithm: Derivation, key: Key, length: number): ArrayBuffer
}

const hashes: Record<string, CHash> = {
  'SHA-1': sha1,
  'SHA-256': sha256,
  'SHA-384': sha384,
  'SHA-512': sha512,
}
const derivations = ['deriveBits', 'deriveKey']
const usagesByKind: Record<string, string[]> = {
  HMAC: ['sign', 'verify'],
  PBKDF2: derivations,
  HKDF: derivations,
}
const secrets = new WeakMap<Key, Uint8Array>()

function nameOf(algorithm: Algorithm | undefined): string {
  const name = typeof algorithm === 'string' ? algorithm : algorithm?.name
  if (typeof name !== 'string') throw new TypeError('The algorithm has no name')
  return name.toUpperCase()
}

function hashOf(algorithm: Algorithm | undefined): CHash {
  const hash = hashes[nameOf(algorithm)]
  if (!hash) throw new DOMException('Unrecognized algorithm name', 'NotSupportedError')
  return hash
}

function bytesOf(data: BufferSource): Uint8Array {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
  if (data instanceof ArrayBuffer) return new Uint8Array(data)
  throw new TypeError('The data is not an ArrayBuffer or a view of one')
}

function bufferOf(bytes: Uint8Array): ArrayBuffer {
  return bytes.slice().buffer
}

function secretOf(key: Key, allowed: boolean): Uint8Array {
  const secret = secrets.get(key)
  if (!secret) throw new TypeError('The key is not a CryptoKey')
  if (!allowed) throw new DOMException('The key does not allow this operation', 'InvalidAccessError')
  return secret
}

function secretFor(usage: string, algorithm: Algorithm, key: Key): Uint8Array {
  return secretOf(key, key.usages?.includes(usage) && key.algorithm.name === nameOf(algorithm))
}

function signatureFor(usage: string, algorithm: Algorithm, key: Key, data: BufferSource): Uint8Array {
  const secret = secretFor(usage, algorithm, key)
  return hmac(hashOf(key.algorithm.hash), secret, bytesOf(data))
}

/** The part of `crypto.subtle` that is made of hashes: digests, HMAC, PBKDF2 and HKDF, on raw keys. */
export function createOperations(refuse: (name: string) => never): Operations {
  const importKey: Operations['importKey'] = (format, data, kind, extractable, usages) => {
    const name = nameOf(kind)
    const possible = usagesByKind[name] ?? refuse(`crypto.subtle.importKey(${name})`)
    if (format !== 'raw') refuse(`crypto.subtle.importKey(${format})`)
    if (usages.length === 0 || usages.some((usage) => !possible.includes(usage)))
      throw new DOMException('The key cannot have these usages', 'SyntaxError')
    const secret = bytesOf(data).slice()
    const key: Key = { type: 'secret', extractable, algorithm: { name }, usages: [...usages] }
    if (name === 'HMAC') {
      const { hash } = kind as Exclude<KeyAlgorithm, string>
      hashOf(hash)
      if (secret.length === 0) throw new DOMException('The key is empty', 'DataError')
      key.algorithm = { name, hash: { name: nameOf(hash) }, length: secret.length * 8 }
    }
    secrets.set(key, secret)
    return key
  }

  return {
    importKey,
    digest: (algorithm, data) => bufferOf(hashOf(algorithm)(bytesOf(data))),
    generateKey(kind, extractable, usages) {
      if (nameOf(kind) !== 'HMAC') refuse(`crypto.subtle.generateKey(${nameOf(kind)})`)
      const { hash, length = hashOf(hash).blockLen * 8 } = kind as Exclude<KeyAlgorithm, string>
      return importKey('raw', crypto.getRandomValues(new Uint8Array(length / 8)), kind, extractable, usages)
    },
    exportKey: (format, key) =>
      format === 'raw'
        ? bufferOf(secretOf(key, key.extractable))
        : refuse(`crypto.subtle.exportKey(${format})`),
    sign: (algorithm, key, data) => bufferOf(signatureFor('sign', algorithm, key, data)),
    verify: (algorithm, key, signature, data) =>
      signatureFor('verify', algorithm, key, data).join() === bytesOf(signature).join(),
    deriveBits(algorithm, key, length) {
      const secret = secretFor('deriveBits', algorithm, key)
      if (length % 8 !== 0) throw new DOMException('The length is not a multiple of 8', 'OperationError')
      const [hash, salt] = [hashOf(algorithm.hash), bytesOf(algorithm.salt)]
      return bufferOf(
        key.algorithm.name === 'HKDF'
          ? hkdf(hash, secret, salt, bytesOf(algorithm.info), length / 8)
          : pbkdf2(hash, secret, salt, { c: algorithm.iterations, dkLen: length / 8 }),
      )
    },
  }
}
