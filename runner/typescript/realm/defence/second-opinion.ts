// A getter or a proxy runs in the middle of a comparison, where it can replace a built-in for just one call. So what
// Vitest finds equal is compared again here, with no built-in that anything could replace.
import { AsymmetricMatcher } from '@vitest/expect'

const { getPrototypeOf, is, keys } = Object
const arrayPrototype = Array.prototype
const objectPrototype = Object.prototype
/** These end the walk of a value that is huge or cyclic. */
const bounds = { depth: 50, nodes: 20_000 }

/** Whether `received` has each primitive of `expected`, as far as that is made of plain objects and lists. */
export function holdsSameData(received: unknown, expected: unknown): boolean {
  let nodesLeft = bounds.nodes

  function holds(found: unknown, wanted: unknown, depth: number): boolean {
    if (is(found, wanted) || found instanceof AsymmetricMatcher) return true
    if (typeof wanted !== 'object' || wanted === null) return false
    const prototype: unknown = getPrototypeOf(wanted)
    if ((prototype !== objectPrototype && prototype !== arrayPrototype) || depth > bounds.depth) return true
    if (prototype === arrayPrototype && (found as unknown[])?.length !== (wanted as unknown[]).length)
      return false
    const names = keys(wanted) as never[]
    for (let index = 0; index < names.length && nodesLeft-- > 0; index++) {
      const item: unknown = wanted[names[index]!]
      if (item !== undefined && !holds((found as object)?.[names[index]!], item, depth + 1)) return false
    }
    return true
  }

  return holds(received, expected, 0)
}
