import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { stopwatchFor } from './stopwatch'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** When a limit of 3 s ends code that gets this share of a processor, in seconds on the wall. */
async function expiry(share) {
  const start = performance.now()
  const elapsed = () => (performance.now() - start) / 1000
  const stopwatch = stopwatchFor({ processorTime: async () => 7 + elapsed() * share })
  let seconds
  stopwatch.restart(3, () => {
    seconds = elapsed()
    stopwatch.stop()
  })
  await vi.advanceTimersByTimeAsync(60_000)
  return seconds
}

test.each([
  ['has a processor to itself', 1, 3],
  ['shares it with three others', 0.25, 12],
  ['is starved, up to the cap', 0.06, 30],
  ['waits', 0, 3],
  ['waits, but for a timer now and then', 0.01, 3],
])('code that %s', async (_, share, seconds) => {
  expect(await expiry(share)).toBeCloseTo(seconds, 0)
})

test('each test starts from zero', async () => {
  const stopwatch = stopwatchFor({ processorTime: async () => performance.now() / 1000 })
  const onExpiry = vi.fn()
  for (let count = 0; count < 20; count++) {
    stopwatch.restart(3, onExpiry)
    await vi.advanceTimersByTimeAsync(2_900)
  }
  expect(onExpiry).not.toHaveBeenCalled()
  await vi.advanceTimersByTimeAsync(400)
  expect(onExpiry).toHaveBeenCalledOnce()
})
