import { limits } from '../../../limits'
import type { Value } from '../../../verdict/value'
import { asTests } from '../defence/test-patches'
import { atom, bareKey, describeValue } from '../reporting/describe-value'

// A value as a trace shows it. Unlike `describeValue`, it runs none of the program's code: no getter, no
// iterator, no proxy trap.

const targets = new WeakMap<object, object>()

/** Nothing tells a proxy from its target, unless one sees it made. */
export function seeThroughProxies(): void {
  const { revocable } = Proxy
  Proxy.revocable = <T extends object>(target: T, handler: ProxyHandler<T>) => {
    const made = revocable(target, handler)
    targets.set(made.proxy, target)
    return made
  }
  const watched = new Proxy(Proxy, {
    construct(original, [target, handler]) {
      const proxy = new original(target, handler)
      targets.set(proxy, target)
      return proxy
    },
  })
  asTests(globalThis).Proxy = watched
}

function bare<T>(value: T): T {
  const target = targets.get(value as object)
  return target ? bare(target as T) : value
}

/** The object, then its prototypes. */
function lineage(object: object | null): object[] {
  return object ? [bare(object), ...lineage(Object.getPrototypeOf(bare(object)))] : []
}

function stored(object: unknown, key: PropertyKey): unknown {
  if (Object(object) !== object) return undefined
  for (const holder of lineage(object as object)) {
    const descriptor = Object.getOwnPropertyDescriptor(holder, key)
    if (descriptor) return descriptor.value
  }
  return undefined
}

function storedText(object: unknown, key: PropertyKey): string {
  const text = stored(object, key)
  return typeof text === 'string' ? text : ''
}

function firsts<Item>(items: Iterable<Item>, count: number): Item[] {
  const kept: Item[] = []
  for (const item of items) if (kept.length >= count || !kept.push(item)) break
  return kept
}

export function previewValue(root: unknown): Value {
  const ancestors: object[] = []
  let nodesLeft: number = limits.previewNodes

  function property(object: object, key: PropertyKey): Value {
    const descriptor = Object.getOwnPropertyDescriptor(object, key)
    if (!descriptor) return atom('other', '<empty>')
    return 'value' in descriptor ? describe(descriptor.value) : atom('other', '[Getter]')
  }

  function collection(object: object, is: (type: { prototype: unknown }) => boolean): Value {
    const room = Math.max(0, Math.min(limits.previewItems, nodesLeft))
    const cut = (size: number): { omitted?: number } => (size > room ? { omitted: size - room } : {})
    const typedArray = Object.getPrototypeOf(Uint8Array) as { prototype: object }
    if (Array.isArray(object) || is(typedArray)) {
      const length: number = Reflect.get(
        Array.isArray(object) ? object : typedArray.prototype,
        'length',
        object,
      )
      const items = Array.from({ length: Math.min(length, room) }, (_, index) => property(object, index))
      return { kind: 'list', brackets: '[]', items, ...cut(length) }
    }
    if (is(Set)) {
      const items = firsts(Set.prototype.values.call(object), room).map(describe)
      return { kind: 'list', brackets: '{}', items, ...cut(Reflect.get(Set.prototype, 'size', object)) }
    }
    if (is(Map)) {
      const pairs = firsts(Map.prototype.entries.call(object), room)
      const entries = pairs.map(([key, item]): [Value, Value] => [describe(key), describe(item)])
      return { kind: 'dictionary', entries, ...cut(Reflect.get(Map.prototype, 'size', object)) }
    }
    const keys = Object.keys(object)
    const entries = keys
      .slice(0, room)
      .map((key): [Value, Value] => [
        bareKey.test(key) ? atom('other', key) : describe(key),
        property(object, key),
      ])
    return { kind: 'dictionary', entries, ...cut(keys.length) }
  }

  function describeObject(object: object): Value {
    if (ancestors.includes(object)) return atom('cut', '[Circular]')
    const prototypes = lineage(object).slice(1)
    const is = (type: { prototype: unknown }): boolean => prototypes.includes(type.prototype as object)
    if (is(Promise)) return atom('promise', 'Promise { … }')
    const className = storedText(stored(prototypes[0], 'constructor'), 'name')
    if (is(Error))
      return atom('other', `${storedText(object, 'name') || className}: ${storedText(object, 'message')}`)
    if (is(Date))
      return atom('other', new Date(Date.prototype.getTime.call(object)).toJSON() ?? 'Invalid Date')
    if (is(RegExp)) return atom('other', `/${Reflect.get(RegExp.prototype, 'source', object)}/`)
    if (ancestors.length >= limits.previewDepth) return atom('cut', '…')
    const label = className.replace(/^Object$/, '') || storedText(object, Symbol.toStringTag)
    ancestors.push(object)
    try {
      const tree = collection(object, is)
      return label && label !== 'Array' ? ({ ...tree, label: label.slice(0, 100) } as Value) : tree
    } finally {
      ancestors.pop()
    }
  }

  function describe(seen: unknown): Value {
    const value = bare(seen)
    nodesLeft--
    if (typeof value === 'string') {
      const omitted = value.length - limits.previewCharacters
      return {
        kind: 'string',
        text: value.slice(0, limits.previewCharacters),
        ...(omitted > 0 && { omitted }),
      }
    }
    if (typeof value === 'function')
      return atom('function', `[Function ${storedText(value, 'name') || '(anonymous)'}]`)
    if (typeof value !== 'object' || !value) return describeValue(value)
    try {
      return describeObject(value)
    } catch {
      // It has a built-in's prototype, and not its insides.
      return atom('other', '[Unreadable]')
    }
  }

  return describe(root)
}
