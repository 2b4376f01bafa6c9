import { alarm, realTimers } from './real-timers'

export interface StallWatch {
  /** Starts the count again. */
  expectProgress(seconds?: number): void
  end(): void
}

/** A timer only fires if the realm is idle, which tells a promise that never settles from a loop. */
export function watchForStall(usualSeconds: number, onStall: () => void): StallWatch {
  let deadline = realTimers.now() + usualSeconds * 1000
  let signal = alarm(check, usualSeconds * 1000)

  function check(): void {
    const left = deadline - realTimers.now()
    if (left > 0) signal = alarm(check, Math.min(left + 1, usualSeconds * 1000))
    else onStall()
  }

  return {
    expectProgress: (seconds = usualSeconds) => void (deadline = realTimers.now() + seconds * 1000),
    end: () => signal.removeEventListener('abort', check),
  }
}
