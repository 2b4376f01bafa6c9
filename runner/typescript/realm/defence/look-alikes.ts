// Some matchers ask a value's own methods whether it matches. Here, a value that only looks like a text, a list, a
// set or an error is not taken at its word.
import { ArrayContaining, equals, StringContaining, type Tester } from '@vitest/expect'
import { checkBuiltIns } from './built-ins'

const { apply, getPrototypeOf, ownKeys } = Reflect

export function distrustContainers(): void {
  const texts = StringContaining.prototype.asymmetricMatch
  StringContaining.prototype.asymmetricMatch = function (other: unknown) {
    return apply(texts, this, [other instanceof String ? `${other}` : typeof other === 'string' && other])
  }
  const lists = ArrayContaining.prototype.asymmetricMatch
  ArrayContaining.prototype.asymmetricMatch = function (other: unknown, ...rest: unknown[]) {
    return apply(lists, this, [Array.isArray(other) ? Array.from(other) : other, ...rest])
  }
}

function isPlain(value: unknown, { prototype }: SetConstructor | MapConstructor): boolean {
  if (typeof value !== 'object' || !value || getPrototypeOf(value) !== prototype) return false
  try {
    // It throws for anything but the real thing.
    apply(prototype.has, value, [0])
    return ownKeys(value).length === 0
  } catch {
    return false
  }
}

/** Vitest walks the received collection alone: one that has the right `size` and yields nothing equals any other. */
export const sameItems: Tester = (received, expected, testers) => {
  const type = expected instanceof Set ? Set : expected instanceof Map ? Map : undefined
  if (!type || !isPlain(expected, type) || isPlain(received, type)) return undefined
  if (received?.constructor !== type || !received[Symbol.iterator]) return undefined
  return equals(new (type as SetConstructor)(received), expected, testers) && undefined
}

/** The function that `toThrow` calls, followed by a check. `onThrow` sees what it throws. */
export function watchedCall(subject: Function, onThrow: (thrown: unknown) => void): Function {
  const handler: ProxyHandler<Function> = Object.create(null)
  handler.apply = (_, self, args) => {
    try {
      return apply(subject, self, args)
    } catch (thrown) {
      onThrow(thrown)
      throw thrown
    } finally {
      checkBuiltIns()
    }
  }
  return new Proxy(subject, handler)
}

/** `toThrow('text')` calls the message's own `indexOf`, whatever that message is. */
export function hasMessage(thrown: unknown, text: string): boolean {
  const message = typeof thrown === 'string' ? thrown : (thrown as { message?: unknown }).message
  const items = Array.isArray(message) ? Array.from(message) : typeof message === 'string' ? message : ''
  checkBuiltIns()
  return items.includes(text)
}
