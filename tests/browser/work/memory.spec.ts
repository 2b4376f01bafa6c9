import { doubling } from '../courses'
import { expect, test } from '../fixtures'

test('an attempt takes the room of its own text, not of all that was typed before it', async ({
  page,
  learner,
  small,
}) => {
  await learner.open(small.url, doubling.id)
  const session = await page.context().newCDPSession(page)
  // Monaco keeps a longer paste apart from the rest.
  const comment = `// ${'a'.repeat(9996)}\n`.repeat(6)
  async function heapAfter(runs) {
    for (let run = 0; run < runs; run++) await learner.run(`${comment}export const essai = ${run}\n`)
    await page.requestGC()
    return (await session.send('Runtime.getHeapUsage')).usedSize
  }
  const before = await heapAfter(3)
  // Their texts take 1 MB. With all that came before each, they would take 6.
  expect((await heapAfter(14)) - before).toBeLessThan(5e6)
})
