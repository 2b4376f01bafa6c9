import { describeError } from './describe-error'
import { fail, journal } from './journal'
import { realTimers, type StartTimer } from './real-timers'

/** After the last test, timers due this soon are waited for, in case they throw. */
const lingerMilliseconds = 250

const pending = new Map<number, { handle: ReturnType<typeof setTimeout>; due: number }>()
const flushes = new Map<unknown, () => void>()
/** The test that set the timer that fired last. */
let timerOwner: number | undefined

function report(error: unknown, test: number | undefined): void {
  const problem = describeError(error)
  fail(problem.code === 'exception' ? { ...problem, code: 'late-error' } : problem, test)
}

function replaceTimers(): void {
  let lastId = 0
  const schedule =
    (start: StartTimer, repeats: boolean) =>
    (callback: (...args: unknown[]) => void, delay = 0, ...args: unknown[]): number => {
      const id = ++lastId
      const owner = journal.test
      const handle = start(() => {
        if (!repeats) pending.delete(id)
        timerOwner = owner
        try {
          callback(...args)
        } catch (error) {
          report(error, owner)
        }
      }, delay)
      pending.set(id, { handle, due: repeats ? Infinity : realTimers.now() + (delay | 0) })
      return id
    }
  const clear = (id: number): void => {
    realTimers.clearTimeout(pending.get(id)?.handle)
    pending.delete(id)
  }
  const timers = {
    setTimeout: schedule(realTimers.setTimeout, false),
    setInterval: schedule(realTimers.setInterval, true),
    clearTimeout: clear,
    clearInterval: clear,
  }
  for (const [name, value] of Object.entries(timers))
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true, enumerable: true })
}

/** An error that nothing catches fails the test that caused it, even one that has already passed. */
export function catchLateErrors(): void {
  replaceTimers()
  addEventListener('error', (event) => {
    event.preventDefault()
    report(event.error, journal.test)
  })
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault()
    const flushed = flushes.get(event.promise)
    if (flushed) flushed()
    else report(event.reason, journal.test ?? timerOwner)
  })
}

/** Resolves once every rejection so far has been reported: they come in order, and this adds one at the end. */
export function flushRejections(): Promise<void> {
  return new Promise((resolve) => flushes.set(Promise.reject(), resolve))
}

/** Waits for the timers that are due soon, then drops the others: the realm may live on for a moment. */
export async function settleTimers(): Promise<void> {
  const deadline = realTimers.now() + lingerMilliseconds
  for (;;) {
    const soonest = [...pending.values()].reduce((due, timer) => Math.min(due, timer.due), Infinity)
    if (!(soonest <= deadline) || realTimers.now() > deadline) break
    await new Promise<void>((resolve) => realTimers.setTimeout(resolve, soonest - realTimers.now() + 1))
    await flushRejections()
  }
  for (const { handle } of pending.values()) realTimers.clearTimeout(handle)
}
