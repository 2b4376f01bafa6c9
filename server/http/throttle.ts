export interface Throttle {
  exhausted(key: string): boolean
  /** Counts one more, and tells whether it was within the allowance. */
  spend(key: string): boolean
}

/** Counts in this process, over fixed windows. */
export function createThrottle(allowance: number, windowSeconds: number): Throttle {
  const counts = new Map<string, number>()
  let endsAt = 0

  function count(key: string): number {
    if (Date.now() >= endsAt) {
      counts.clear()
      endsAt = Date.now() + windowSeconds * 1000
    }
    return counts.get(key) ?? 0
  }

  return {
    exhausted: (key) => count(key) >= allowance,
    spend(key) {
      const before = count(key)
      counts.set(key, before + 1)
      return before < allowance
    },
  }
}
