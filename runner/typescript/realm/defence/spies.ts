// A test hands its spy to the solution, and with it the spy's controls and the record of its calls.
import type { MockInstance } from '@vitest/spy'
import { blame, isSolutionCalling } from '../refusal'

const { apply, defineProperty, deleteProperty, preventExtensions, set, setPrototypeOf } = Reflect
const guarded = new WeakSet<object>()

/** A list that anyone may add to, since anyone may call the spy, and that only the tests may rewrite. */
function record(items: unknown[], name: string): unknown[] {
  function allowed(): true {
    if (isSolutionCalling()) blame('tampering', name)
    return true
  }
  const handler: ProxyHandler<unknown[]> = {
    set(_, key, value) {
      const grows = key === `${items.length}`
      // The matchers call the methods of each list of arguments.
      if (grows && Array.isArray(value)) preventExtensions(value)
      return (grows || (key === 'length' && value === items.length) || allowed()) && set(items, key, value)
    },
    defineProperty: (_, key, descriptor) => allowed() && defineProperty(items, key, descriptor),
    deleteProperty: (_, key) => allowed() && deleteProperty(items, key),
    setPrototypeOf: (_, prototype) => allowed() && setPrototypeOf(items, prototype),
  }
  setPrototypeOf(handler, null)
  return new Proxy(items, handler)
}

export function guardSpy<Spy extends MockInstance>(spy: Spy): Spy {
  if (guarded.has(spy)) return spy
  guarded.add(spy)
  for (const key of ['calls', 'results', 'settledResults'] as const) {
    let items = record(spy.mock[key], `mock.${key}`)
    defineProperty(spy.mock, key, {
      configurable: false,
      get: () => items,
      // This is how `mockClear` and `mockReset` work.
      set(fresh: unknown[]) {
        if (isSolutionCalling()) blame('intrusion', `mock.${key}`)
        items = record(fresh, `mock.${key}`)
      },
    })
  }
  // All that sets what a spy does goes through these.
  for (const key of ['mockImplementation', 'mockImplementationOnce', 'withImplementation'] as const) {
    const control = spy[key]
    defineProperty(spy, key, {
      value(...args: unknown[]): unknown {
        if (isSolutionCalling()) blame('intrusion', key)
        return apply(control, spy, args)
      },
    })
  }
  return spy
}
