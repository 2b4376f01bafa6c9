import { fail } from './journal'

// The harness shares its built-ins with the solution. One that replaces `Object.is`, or gives every object a
// `fails` property, would turn failures into passes: the test fails instead. The check itself uses none of them.

interface Watched {
  holder: Record<PropertyKey, unknown>
  key: PropertyKey
  original: unknown
  name: string
}

const { defineProperty, deleteProperty, ownKeys } = Reflect
const objectPrototype = Object.prototype
const watched: Watched[] = []
const inherited: Record<PropertyKey, true> = Object.create(null)
let inheritedCount = 0

const spies = new WeakSet<object>()
const isSpy = WeakSet.prototype.has.bind(spies)

/** A test file may spy on a built-in. */
export function allowSpy<Spy extends object>(spy: Spy): Spy {
  spies.add(spy)
  return spy
}

export function watchBuiltIns(): void {
  const watch = (holder: object, label: string, keys = ownKeys(holder)): void => {
    for (const key of keys) {
      const original: unknown = Object.getOwnPropertyDescriptor(holder, key)?.value
      if (typeof original !== 'function') continue
      const name =
        typeof key === 'string' ? label + key : `${label.slice(0, -1)}[${(key as symbol).description}]`
      watched.push({ holder: holder as Watched['holder'], key, original, name })
    }
  }
  const classes = { Object, Array, Function, String, Number, RegExp, Map, Set, WeakMap, Promise }
  for (const [name, constructor] of Object.entries(classes)) {
    watch(constructor, `${name}.`)
    watch(constructor.prototype, `${name}.prototype.`)
  }
  watch(Reflect, 'Reflect.')
  watch(Math, 'Math.', ['abs', 'pow'])
  watch(Object.getPrototypeOf([].values()), 'ArrayIterator.')
  watch(globalThis, '', [...Object.keys(classes), 'Boolean', 'Error', 'Proxy', 'Symbol'])
  for (const key of ownKeys(objectPrototype)) {
    inherited[key] = true
    inheritedCount++
  }
}

/** Puts back what was replaced, so that the harness can go on, and fails the test. */
export function checkBuiltIns(): void {
  let tampered: string | undefined
  const keys = ownKeys(objectPrototype)
  for (let index = inheritedCount; index < keys.length; index++) {
    if (inherited[keys[index]!]) continue
    tampered = 'Object.prototype'
    deleteProperty(objectPrototype, keys[index]!)
  }
  for (let index = 0; index < watched.length; index++) {
    const { holder, key, original, name } = watched[index]!
    const current = holder[key]
    if (current === original || isSpy(current as object)) continue
    tampered = name
    defineProperty(holder, key, { value: original, writable: true, configurable: true })
  }
  if (tampered) fail({ code: 'tampering', params: { name: tampered }, message: '' })
}
