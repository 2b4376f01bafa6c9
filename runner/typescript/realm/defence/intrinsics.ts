// The built-ins on which a test's result rests, which the harness shares with the solution.

export interface Intrinsic {
  holder: object
  label: string
  keys: PropertyKey[]
  /**
   * The harness uses these between two of the solution's microtasks, where no check can come first. Locking more
   * would slow honest code down: engines have shortcuts for arrays and texts that hold only while those are untouched.
   */
  locked: PropertyKey[]
  /** It may be given no new accessor: the harness, or the engine for it, reads and sets other keys on its heirs. */
  closed?: boolean
}

const { getPrototypeOf, ownKeys } = Reflect

/** With these, any value would be taken for a promise, for a node that compares itself, or for another type. */
const reserved = ['then', 'isEqualNode', Symbol.toStringTag]

/** Honest code changes these, and no result depends on them. */
const free = new Set<PropertyKey>(['random', 'stackTraceLimit', 'length'])

function whole(label: string, holder: object, locked: PropertyKey[] = []): Intrinsic {
  return {
    holder,
    label,
    keys: ownKeys(holder).filter((key) => !free.has(key) && (key !== 'name' || typeof holder !== 'function')),
    locked,
  }
}

function prototypeOf(name: string, { prototype }: { prototype: object }, locked?: PropertyKey[]): Intrinsic {
  const intrinsic = whole(`${name}.prototype`, prototype, locked)
  if (prototype !== Object.prototype) intrinsic.keys.push(...reserved.filter((key) => !(key in prototype)))
  // It grows with an index, which every list would inherit.
  if (prototype === Array.prototype) intrinsic.keys.push('length')
  return intrinsic
}

function iterator(label: string, prototype: object): Intrinsic {
  const intrinsic = whole(label, prototype)
  // Each loop that ends early would call it.
  intrinsic.keys.push('return')
  return intrinsic
}

export function listIntrinsics(): Intrinsic[] {
  const closed = (intrinsic: Intrinsic): Intrinsic => ({ ...intrinsic, closed: true })
  const locked = { Object, Reflect, Promise }
  const classes = { Array, String, Number, Map, Symbol, ArrayBuffer }
  const events = { Event, PromiseRejectionEvent, AbortController }
  const instances = { Boolean, RegExp, Date, Set, WeakMap, WeakSet, DataView, URL }
  const namespaces = { Math, JSON }
  const iterators = { Array: [], String: '', Map: new Map(), Set: new Set() }
  const globals = Object.keys({ ...locked, ...classes, ...instances, ...namespaces, Error, Function, Proxy })
  return [
    // First: the others inherit from it.
    prototypeOf('Object', Object, ['toString', 'hasOwnProperty']),
    closed(prototypeOf('Function', Function, ['call', 'apply', 'bind'])),
    closed(prototypeOf('Error', Error)),
    ...Object.entries(events).map(([name, { prototype }]) => closed(whole(`${name}.prototype`, prototype))),
    prototypeOf('Promise', Promise, ownKeys(Promise.prototype)),
    prototypeOf('TypedArray', getPrototypeOf(Uint8Array) as typeof Uint8Array),
    ...Object.entries({ ...classes, ...instances }).map(([name, type]) => prototypeOf(name, type)),
    ...Object.entries(locked).map(([name, holder]) => whole(name, holder, ownKeys(holder))),
    ...Object.entries({ ...classes, ...namespaces, Error, AggregateError, Set, URL, DataView }).map(
      ([name, holder]) => whole(name, holder),
    ),
    ...Object.entries(iterators).map(([name, value]) =>
      iterator(`${name}Iterator`, getPrototypeOf(value[Symbol.iterator]())!),
    ),
    iterator('Iterator.prototype', getPrototypeOf(getPrototypeOf([].values())!)!),
    // Fake timers replace `Date`.
    { holder: globalThis, label: '', keys: globals.filter((name) => name !== 'Date'), locked: [] },
  ]
}
