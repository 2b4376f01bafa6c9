// Takes the place of @vitest/utils/timers in the bundle: the timers of the limits that tests and hooks set themselves.
import { checkBuiltIns } from '../defence/built-ins'
import { journal } from '../reporting/journal'
import { alarm } from '../time/real-timers'

interface Timer {
  signal: AbortSignal
  cleared: boolean
}

const timers = {
  setTimeout(callback: () => void, delay: number): Timer {
    function ring(): void {
      if (timer.cleared) return
      checkBuiltIns()
      callback()
    }
    const timer = { signal: alarm(ring, delay * journal.slack), cleared: false }
    return timer
  },
  clearTimeout(timer?: Timer): void {
    if (timer) timer.cleared = true
  },
}

export function getSafeTimers(): typeof timers {
  return timers
}
