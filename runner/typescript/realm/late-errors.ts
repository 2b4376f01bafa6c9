import { setSafeTimers } from '@vitest/utils/timers'
import { describeError } from './describe-error'
import { fail, journal } from './journal'

/** After the last test, timers due this soon are waited for, in case they throw. */
const lingerMilliseconds = 250

type StartTimer = (callback: () => void, delay: number) => ReturnType<typeof setTimeout>

/** Reads a delay as browsers do. Deno would warn of a negative one, through the `process` that the realm hides. */
function tolerant(start: StartTimer): StartTimer {
  return (callback, delay) => start(callback, Math.max(0, delay | 0))
}

export const realTimers = {
  setTimeout: tolerant(setTimeout.bind(globalThis)),
  clearTimeout: clearTimeout.bind(globalThis),
  now: performance.now.bind(performance),
}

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
  Object.assign(globalThis, {
    setTimeout: schedule(realTimers.setTimeout, false),
    setInterval: schedule(tolerant(setInterval.bind(globalThis)), true),
    clearTimeout: clear,
    clearInterval: clear,
  })
}

/** An error that nothing catches fails the test that caused it, even one that has already passed. */
export function catchLateErrors(): void {
  setSafeTimers()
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
