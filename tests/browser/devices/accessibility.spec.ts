import { expectNoViolation } from '../axe'
import { firstKata } from '../courses'
import { expect, test } from '../fixtures'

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
