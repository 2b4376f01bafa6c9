/** Takes the place of `globalThis` in the bundled @vitest/expect, so that a solution cannot reach its registry. */
export const matcherState: Record<symbol, unknown> = {}
