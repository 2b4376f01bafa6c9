import { setTimeout as delay } from 'node:timers/promises'
import { doubling } from '../courses'
import { expect, tablet, test } from '../fixtures'

test.use(tablet)

// The exercise allows one second a test.
test('right code passes on a cold start with a processor slowed six times, and in a page that freezes', async ({
  page,
  context,
  learner,
  small,
}) => {
  const session = await context.newCDPSession(page)
  let start!: () => void
  const started = new Promise<void>((resolve) => (start = resolve))
  await context.route('**/browser-runner-*.js', (route) => started.then(() => route.continue()))
  // Throttling spares workers, so the compiler is held back as well, for longer than a test may take.
  await context.route('**/*.wasm', (route) => started.then(() => delay(2_500)).then(() => route.continue()))
  await learner.open(small.url, doubling.id)
  await learner.write(doubling.solution)
  await session.send('Emulation.setCPUThrottlingRate', { rate: 6 })
  start()
  expect(await learner.run()).toBe('passed')
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 })

  await learner.write(`await new Promise((resolve) => setTimeout(resolve, 500))\n${doubling.solution}`)
  await page.evaluate(() =>
    addEventListener(
      'click',
      () =>
        setTimeout(() => {
          for (const end = Date.now() + 2_000; Date.now() < end;);
        }, 250),
      { once: true },
    ),
  )
  expect(await learner.run()).toBe('passed')
})
