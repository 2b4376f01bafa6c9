// Only these functions can give a built-in an accessor or another prototype, which a quick check would miss. So each
// of their uses on a built-in is followed by an audit.
import { blame } from '../refusal'
import { auditBuiltIns, descriptorOf, isBuiltIn, memberOf } from './built-ins'

type Method = (...args: unknown[]) => unknown

const { apply, construct, defineProperty } = Reflect
const disguises = new WeakSet<object>()
const isDisguise = disguises.has.bind(disguises)
const addDisguise = disguises.add.bind(disguises)

function leadsToBuiltIn(target: unknown): target is object {
  return isBuiltIn(target) || isDisguise(target as object)
}

function audited(method: Method, targetIs: 'this' | 'first'): Method {
  const handler: ProxyHandler<Method> = Object.create(null)
  handler.apply = (_, self: unknown, args: unknown[]) => {
    const target = targetIs === 'this' ? self : args[0]
    if (!leadsToBuiltIn(target)) return apply(method, self, args)
    // The engine would refuse, in its own words.
    const key = args[targetIs === 'this' ? 0 : 1]
    const member = typeof key === 'string' ? memberOf(target, key) : undefined
    if (member?.locked) blame('tampering', member.name)
    try {
      return apply(method, self, args)
    } finally {
      auditBuiltIns()
    }
  }
  return new Proxy(method, handler)
}

/** A proxy passes on to its target whatever is done to it. */
function followProxies(): void {
  const { revocable } = Proxy
  Proxy.revocable = <Target extends object>(target: Target, handler: ProxyHandler<Target>) => {
    const made = revocable(target, handler)
    if (leadsToBuiltIn(target)) addDisguise(made.proxy)
    return made
  }
  const handler: ProxyHandler<ProxyConstructor> = Object.create(null)
  handler.construct = (native, args) => {
    const proxy = construct(native, args) as object
    if (leadsToBuiltIn(args[0])) addDisguise(proxy)
    return proxy
  }
  globalThis.Proxy = new Proxy(Proxy, handler)
}

/** Comes before `watchBuiltIns`, which takes what it finds for the originals. */
export function auditReflection(): void {
  const functions = [
    [Object, 'first', ['defineProperty', 'defineProperties', 'setPrototypeOf']],
    [Reflect, 'first', ['defineProperty', 'setPrototypeOf']],
    [Object.prototype, 'this', ['__defineGetter__', '__defineSetter__']],
  ] as const
  for (const [holder, targetIs, names] of functions) {
    for (const name of names)
      defineProperty(holder, name, { value: audited(Reflect.get(holder, name), targetIs) })
  }
  const { set } = descriptorOf(Object.prototype, '__proto__')!
  defineProperty(Object.prototype, '__proto__', { set: audited(set!, 'this') })
  followProxies()
}
