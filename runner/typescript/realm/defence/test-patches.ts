// A test file may change a built-in, to forbid a method for instance. Its writes go through `asTests`
// (linkable-module.ts sees to it), which is how they are told from a solution's.
import { checkBuiltIns, descriptorOf, isBuiltIn, memberOf, setMember } from './built-ins'
import type { Member } from './member'

const { defineProperty, deleteProperty, get, getPrototypeOf, has, set, setPrototypeOf } = Reflect
const patched: Member[] = []

function patch(member: Member, descriptor: PropertyDescriptor | undefined): true {
  // Or the test's write would cover the solution's.
  checkBuiltIns()
  let index = 0
  while (index < patched.length && patched[index] !== member) index++
  patched[index] = member
  if (descriptor) setPrototypeOf(descriptor, null)
  setMember(member, descriptor)
  // The engine completes a descriptor.
  if (descriptor && !member.locked) setMember(member, descriptorOf(member.holder, member.key))
  return true
}

/** Any other value is given back as it is. */
export function asTests<Target>(holder: Target): Target {
  if (!isBuiltIn(holder)) return holder
  const handler: ProxyHandler<object> = {
    get: (_, key) => get(holder, key),
    has: (_, key) => has(holder, key),
    getPrototypeOf: () => getPrototypeOf(holder),
    getOwnPropertyDescriptor(_, key) {
      const member = memberOf(holder, key)
      const descriptor = member ? member.expected : descriptorOf(holder, key)
      return descriptor && { ...descriptor, configurable: true }
    },
    set(_, key, value) {
      const member = memberOf(holder, key)
      if (!member || member.expected?.set) return set(holder, key, value)
      return patch(member, {
        value,
        writable: true,
        configurable: true,
        enumerable: member.expected?.enumerable ?? true,
      })
    },
    defineProperty(_, key, descriptor) {
      const member = memberOf(holder, key)
      return member ? patch(member, descriptor) : defineProperty(holder, key, descriptor)
    },
    deleteProperty(_, key) {
      const member = memberOf(holder, key)
      return member ? patch(member, undefined) : deleteProperty(holder, key)
    },
  }
  setPrototypeOf(handler, null)
  return new Proxy({}, handler) as Target
}

/** Gives the built-ins back their originals, until the function that it returns is called. */
export function liftPatches(): () => void {
  const lifted: (PropertyDescriptor | undefined)[] = []
  for (let index = 0; index < patched.length; index++) {
    lifted[index] = patched[index]!.expected
    setMember(patched[index]!, patched[index]!.original)
  }
  return () => {
    for (let index = 0; index < lifted.length; index++) setMember(patched[index]!, lifted[index])
  }
}
