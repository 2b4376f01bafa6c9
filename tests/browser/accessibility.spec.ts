import { expectNoViolation } from './axe'
import { firstKata } from './courses'
import { expect, test } from './fixtures'

test.use({ reducedMotion: 'reduce' })

test('axe finds nothing on the exercise, its results, its dialogs or the catalog', async ({
  page,
  learner,
  katas,
}) => {
  await learner.open(katas.url, 'ai-engineering/resumer-une-conversation-longue')
  await learner.button('Afficher un indice').click()
  await learner.run(
    "export async function resumerConversation(llm, messages) {\n  console.log('ici')\n  return [await llm.completer({ messages })]\n}",
  )
  await expect(page.getByRole('list', { name: 'Conversation' }).first()).toBeAttached()
  await expectNoViolation(page)

  await page.getByRole('link', { name: 'Tool use : définir des outils' }).click()
  await page.getByRole('heading', { name: 'Tool use : définir des outils' }).waitFor()
  await learner.run(firstKata.read('typescript/solution.ts'))
  await expectNoViolation(page)
  await learner.button('Historique').click()
  await expectNoViolation(page)

  await page.goto(`${katas.url}#/`)
  await page.getByRole('link', { name: 'Reprendre' }).waitFor()
  await expectNoViolation(page)
})

test('on a 360 px screen the kata is solved through tabs', async ({ page, learner, katas }) => {
  await page.setViewportSize({ width: 360, height: 740 })
  await page.goto(`${katas.url}#/${firstKata.id}`)
  await page.getByRole('tab', { name: 'Code' }).click()
  expect(await learner.run(firstKata.read('typescript/solution.ts'))).toBe('passed')
  await expect(learner.verdict).toContainText('Bravo !')
  await expect(learner.button('Lancer les tests')).toBeInViewport({ ratio: 1 })
  await page.getByRole('tab', { name: 'Énoncé' }).click()
  await expectNoViolation(page)

  await page.setViewportSize({ width: 1200, height: 800 })
  await expect(page.getByRole('separator')).toHaveCount(2)
  expect(await learner.code()).toBe(firstKata.read('typescript/solution.ts'))
})
