import { createHash } from 'node:crypto'
import { customAlphabet } from 'nanoid'

// Without 0, 1, I, L and O, which are misread from a board.
const randomCode = customAlphabet('23456789ABCDEFGHJKMNPQRSTUVWXYZ')

/** 49 bits. */
export function newClassCode(): string {
  return `${randomCode(5)}-${randomCode(5)}`
}

/** 59 bits. */
export function newPersonalCode(): string {
  return [randomCode(4), randomCode(4), randomCode(4)].join('-')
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
