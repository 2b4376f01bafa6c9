import { classroomHost, firstKata } from './courses'
import { expect, test } from './fixtures'

test('the main journey passes on a plain-HTTP origin', async ({ page, learner, katas }) => {
  await learner.open(katas.url.replace('127.0.0.1', classroomHost), firstKata.id)
  expect(await page.evaluate(() => isSecureContext)).toBe(false)
  await learner.button('Afficher un indice').click()
  await learner.editor.press('ControlOrMeta+Home')
  await page.keyboard.type('// ici\n')
  expect(await learner.run()).toBe('failed')

  await learner.button('Éditeur simple').click()
  await expect(learner.editor).toHaveValue(`// ici\n${firstKata.read('typescript/starter.ts')}`)
  await learner.editor.fill(firstKata.read('typescript/solution.ts'))
  await page.keyboard.press('Control+Enter')
  await expect(learner.verdict).toContainText('Bravo !')

  await page.reload()
  await expect(learner.editor).toHaveValue(firstKata.read('typescript/solution.ts'))
  await learner.editor.press('ControlOrMeta+a')
  await page.keyboard.type('if (a) {\nb')
  await expect(learner.editor).toHaveValue('if (a) {\n  b')
  expect(await learner.run()).toBe('compile-error')

  await expect(learner.xp).toHaveText('10 XP')
  await page.getByRole('link', { name: /^Ton profil/ }).click()
  await expect(page.getByText(/3\stentatives/)).toBeVisible()
})
