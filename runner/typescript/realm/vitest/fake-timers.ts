import type { Clock, Config } from '@sinonjs/fake-timers'

const realNow = Date.now
let clock: Clock | undefined
/** `setSystemTime` alone fakes the date and no timer. */
let dateOnly = false

function install({ toNotFake = [], ...config }: Config): Clock {
  const now = clock?.now ?? realNow()
  clock?.uninstall()
  // Bundled, but evaluated on first use: it would be half of a realm's start-up, and few tests need it.
  const { withGlobal } = require('@sinonjs/fake-timers') as typeof import('@sinonjs/fake-timers')
  const timers = withGlobal(globalThis)
  const spared: string[] = ['nextTick', 'queueMicrotask', ...toNotFake]
  const toFake = Object.keys(timers.timers).filter((name) => !spared.includes(name))
  // Vitest's defaults.
  const defaults = {
    now,
    toFake,
    loopLimit: 10_000,
    shouldClearNativeTimers: true,
    ignoreMissingTimers: true,
  }
  return timers.install({ ...defaults, ...config } as Config)
}

function fakeClock(): Clock {
  if (!clock || dateOnly) throw new Error('The timers are not mocked. Call `vi.useFakeTimers()` first.')
  return clock
}

/** The parts of `vi` that deal with time. */
export const timerCommands = {
  useFakeTimers(config: Config = {}): void {
    clock = install(config)
    dateOnly = false
  },
  useRealTimers(): void {
    clock?.uninstall()
    clock = undefined
  },
  setSystemTime(time: number | string | Date): void {
    if (!clock) {
      clock = install({ toFake: ['Date'] })
      dateOnly = true
    }
    clock.setSystemTime(new Date(time).getTime())
  },
  advanceTimersToNextTimer(): void {
    fakeClock().next()
    // Timers due at the same instant fire together.
    fakeClock().tick(0)
  },
  async advanceTimersToNextTimerAsync(): Promise<void> {
    await fakeClock().nextAsync()
    fakeClock().tick(0)
  },
  clearAllTimers(): void {
    if (!clock) return
    const { now } = clock
    clock.reset()
    clock.setSystemTime(now)
  },
  advanceTimersByTime: (milliseconds: number): void => void fakeClock().tick(milliseconds),
  advanceTimersByTimeAsync: async (milliseconds: number): Promise<void> =>
    void (await fakeClock().tickAsync(milliseconds)),
  runAllTimers: (): void => void fakeClock().runAll(),
  runAllTimersAsync: async (): Promise<void> => void (await fakeClock().runAllAsync()),
  runOnlyPendingTimers: (): void => void fakeClock().runToLast(),
  runOnlyPendingTimersAsync: async (): Promise<void> => void (await fakeClock().runToLastAsync()),
}

export const timerQueries = {
  getTimerCount: (): number => fakeClock().countTimers(),
  isFakeTimers: (): boolean => clock !== undefined && !dateOnly,
  getMockedSystemTime: (): Date | null => (clock ? new Date(clock.now) : null),
  getRealSystemTime: (): number => realNow(),
}
