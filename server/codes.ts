import { createHash, createHmac } from 'node:crypto'
import { customAlphabet } from 'nanoid'

// Without 0, 1, I, L and O, which are misread from a board.
const alphabet = '23456789ABCDEFGHJKMNPQRSTUVWXYZ'
const randomCode = customAlphabet(alphabet)

/** 49 bits. */
export function newClassCode(): string {
  return `${randomCode(5)}-${randomCode(5)}`
}

/** 59 bits. */
export function newPersonalCode(): string {
  return [randomCode(4), randomCode(4), randomCode(4)].join('-')
}

/** A personal code that follows from the browser's token, so that a lost answer can be given again without storing it. */
export function joiningCode(token: string, learnerId: string): string {
  const number = BigInt(`0x${createHmac('sha256', token).update(learnerId).digest('hex')}`)
  const base = BigInt(alphabet.length)
  const signs = Array.from(
    { length: 12 },
    (_, place) => alphabet[Number((number / base ** BigInt(place)) % base)],
  )
  return signs.join('').replace(/(.{4})(?=.)/g, '$1-')
}

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url')
}

/** The same for every way to type a code: case, spaces and dashes do not count. */
export function codeKey(typed: string): string {
  return hashOf(
    typed
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[^A-Z\d]/g, ''),
  )
}
