import { setSafeTimers } from '@vitest/utils/timers'
import { describeError } from './describe-error'
import { fail, journal } from './journal'

/** After the last test, timers due this soon are waited for, in case they throw. */
const lingerMilliseconds = 250

export const realTimers = {
  setTimeout: setTimeout.bind(globalThis),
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
    (start: typeof setTimeout, repeats: boolean) =>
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
      pending.set(id, { handle, due: repeats ? Infinity : realTimers.now() + Number(delay) })
      return id
    }
  const clear = (id: number): void => {
    realTimers.clearTimeout(pending.get(id)?.handle)
    pending.delete(id)
  }
  Object.assign(globalThis, {
    setTimeout: schedule(realTimers.setTimeout, false),
    setInterval: schedule(setInterval.bind(globalThis) as typeof setTimeout, true),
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

export async function lingerForTimers(): Promise<void> {
  const deadline = realTimers.now() + lingerMilliseconds
  for (;;) {
    const soonest = [...pending.values()].reduce((due, timer) => Math.min(due, timer.due), Infinity)
    if (!(soonest <= deadline) || realTimers.now() > deadline) return
    await new Promise((resolve) => realTimers.setTimeout(resolve, soonest - realTimers.now() + 1))
    await flushRejections()
  }
}
