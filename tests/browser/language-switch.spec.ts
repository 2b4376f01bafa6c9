import { firstKata } from './courses'
import { expect, test } from './fixtures'

test('statement, tests and draft follow the language, which is remembered, and XP counts once', async ({
  page,
  learner,
  katas,
}) => {
  const typescript = firstKata.read('typescript/solution.ts')
  const python = firstKata.read('python/solution.py')
  await learner.open(katas.url, firstKata.id)
  expect(await learner.run(typescript)).toBe('passed')

  // On a local server the bar is gone too soon to be polled for.
  await page.evaluate(() => {
    new MutationObserver(
      () => (window.bar ??= document.querySelector('label:has(progress)')?.textContent),
    ).observe(document.body, { childList: true, subtree: true })
  })
  await learner.button('Python').click()
  await expect(page.getByRole('textbox', { name: /solution\.py/ })).toBeAttached()
  await expect(page.getByRole('article')).toContainText('creer_outil')
  await expect(page.getByRole('article')).not.toContainText('creerOutil')
  await expect(learner.test('Liste vide')).toContainText('lister_outils')
  expect(await learner.code()).toBe(firstKata.read('python/starter.py'))
  expect(await learner.run(python)).toBe('passed')
  await expect(learner.xp).toHaveText('10 XP')
  expect(await page.evaluate(() => window.bar)).toBe('Téléchargement de Python')
  await expect(page.getByRole('progressbar')).toHaveCount(0)

  const asked = []
  page.on('request', (request) => asked.push(request.url()))
  await page.reload()
  await expect(learner.button('Python')).toHaveAttribute('aria-pressed', 'true')
  expect(await learner.code()).toBe(python)
  expect(await learner.run()).toBe('passed')
  expect(asked.filter((url) => /esbuild|typescript-worker/.test(url))).toEqual([])

  await learner.button('TypeScript').click()
  await expect(page.getByRole('textbox', { name: /solution\.ts/ })).toBeAttached()
  expect(await learner.code()).toBe(typescript)
  expect(await learner.run()).toBe('passed')
})
