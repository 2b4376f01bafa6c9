import { hasTimers } from './late-errors'
import { alarm, realTimers } from './real-timers'

export interface StallWatch {
  /** Starts the count again. */
  expectProgress(seconds?: number): void
  end(): void
}

/** How long a realm that has no timer must stay without progress, for it to be waiting and not merely slow. */
const idleMilliseconds = 250

/**
 * A timer only fires if the realm is idle, which tells a promise that never settles from a loop. With a `slack` above
 * 1, code that may still wake up has that many times longer.
 */
export function watchForStall(usualSeconds: number, slack: number, onStall: () => void): StallWatch {
  let start = realTimers.now()
  let allowed = usualSeconds * 1000
  let seenIdle = false
  let signal = alarm(check, allowed)

  function check(): void {
    const spent = realTimers.now() - start
    const idle = spent >= allowed && !hasTimers()
    if (spent >= allowed * slack || (idle && seenIdle)) return onStall()
    seenIdle = idle
    signal = alarm(
      check,
      spent < allowed ? Math.min(allowed - spent + 1, usualSeconds * 1000) : idleMilliseconds,
    )
  }

  return {
    expectProgress(seconds = usualSeconds) {
      start = realTimers.now()
      allowed = seconds * 1000
      seenIdle = false
    },
    end: () => signal.removeEventListener('abort', check),
  }
}
