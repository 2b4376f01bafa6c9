import { journal } from '../reporting/journal'
import { realTimers } from '../time/real-timers'

/**
 * Takes the place of `globalThis` for Vitest's runner and matchers (scripts/typescript-realm.ts). The registry of matchers
 * goes here, where a solution cannot reach it.
 */
export const vitestHost: Record<PropertyKey, unknown> = {
  __proto__: null,
  /** Vitest holds a test to its own limit by this clock. */
  performance: { now: (): number => realTimers.now() / journal.slack },
  /** It paces the progress sent to reporters. There is none, and with a clock that stands still none is prepared. */
  dateNow: (): number => 0,
  /** Vitest would lower the real one, and then miss the line of a test that is declared through many calls. */
  stackTraceLimit: 0,
}
