import { languageIds } from '../../runner/language-ids'
import { doubling } from './courses'
import { expect } from './fixtures'
import { test } from './bilingual-course'

const solutions = { typescript: doubling.solution, python: 'def doubler(n):\n    return n * 2\n' }

// The exercise allows one second a test, and starting up takes many times that here.
for (const language of languageIds) {
  test(`right ${language} passes on a cold start, on a processor slowed six times`, async ({
    page,
    context,
    learner,
    bilingual,
  }) => {
    test.slow()
    const session = await context.newCDPSession(page)
    await session.send('Emulation.setCPUThrottlingRate', { rate: 6 })
    // Throttling spares workers, so the compiler and the interpreter are held back as well.
    await context.route('**/*.wasm', (route) => void setTimeout(() => route.continue(), 2_500))
    await learner.open(bilingual.url, doubling.id)
    if (language === 'python') await learner.choose('Python')
    expect(await learner.run(solutions[language])).toBe('passed')
  })
}

test('a page frozen for longer than a test may take still gets its verdict', async ({
  page,
  learner,
  bilingual,
}) => {
  await learner.open(bilingual.url, doubling.id)
  expect(await learner.run(doubling.solution)).toBe('passed')
  await learner.write(`await new Promise((resolve) => setTimeout(resolve, 500))\n${doubling.solution}`)
  await page.evaluate(() =>
    addEventListener(
      'click',
      () =>
        setTimeout(() => {
          for (const end = Date.now() + 3_000; Date.now() < end;);
        }, 250),
      { once: true },
    ),
  )
  expect(await learner.run()).toBe('passed')
})
