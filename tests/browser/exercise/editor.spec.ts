import { doubling } from '../courses'
import { expect, test } from '../fixtures'
import { withSupport } from '../varied-course'

test.use({ typeChecker: true })

test('type checking comes back on a retry, then the editor’s tools work, in French', async ({
  page,
  learner,
  small,
}) => {
  await test.step('without type checking the tests still run', async () => {
    await page.context().route('**/typescript-worker-*.js', (route) => route.abort())
    await learner.open(small.url, doubling.id)
    expect(await learner.run(`${doubling.solution}const texte: string = 1\n`)).toBe('passed')
    await expect(page.getByText('L’aide à la saisie n’a pas pu être téléchargée.')).toBeVisible()
    await page.context().unrouteAll()
    await learner.button('Réessayer').click()
  })

  await test.step('type errors, hover, completion and parameter hints', async () => {
    await expect(page.locator('.squiggly-error')).toHaveCount(1)
    await page.locator('.view-line').getByText('texte').hover()
    await expect(page.getByRole('tooltip').filter({ hasText: 'const texte: string' })).toContainText(
      "Impossible d'assigner le type",
    )

    await learner.editor.press('ControlOrMeta+End')
    await page.keyboard.type('doub')
    await expect(page.getByRole('option', { name: /^doubler/ })).toBeVisible()
    await page.keyboard.press('Enter')
    await page.keyboard.type('(')
    await expect(page.locator('.parameter-hints-widget')).toContainText('doubler(n: number): number')
  })

  await test.step('format, rename, comment, multi-cursor and find', async () => {
    await page.keyboard.press('Escape')
    await learner.write('const a=1\nconst b={a:a+a}')
    await learner.button('Formater').click()
    await expect(page.locator('.view-lines')).toContainText('const a = 1')
    expect(await learner.code()).toBe('const a = 1\nconst b = { a: a + a }')

    await page.keyboard.press('ArrowRight')
    for (let step = 0; step < 2; step++) await page.keyboard.press('ArrowLeft')
    await page.keyboard.press('F2')
    const newName = page.getByRole('textbox', { name: /Renommez/ })
    await expect(newName).toBeFocused()
    await newName.fill('un')
    await page.keyboard.press('Enter')
    await expect(page.locator('.view-lines')).toContainText('const un')
    expect(await learner.code()).toBe('const un = 1\nconst b = { a: un + un }')

    await learner.write('x\nx')
    await page.keyboard.press('ControlOrMeta+d')
    await page.keyboard.press('ControlOrMeta+d')
    await page.keyboard.type('7')
    expect(await learner.code()).toBe('7\n7')
    await page.keyboard.press('ControlOrMeta+/')
    expect(await learner.code()).toBe('// 7\n// 7')

    await page.keyboard.press('ControlOrMeta+f')
    await page.getByRole('textbox', { name: 'Rechercher' }).fill('7')
    await expect(page.locator('.matchesCount')).toHaveText(/sur 2$/)
    await page.keyboard.press('Escape')
  })

  await test.step('Tab indents, and leaves the editor after Escape as the page says', async () => {
    await expect(page.getByText('Échap puis Tab pour quitter l’éditeur')).toBeVisible()
    await learner.write('')
    await page.keyboard.press('Tab')
    await expect(learner.editor).toBeFocused()
    await page.keyboard.press('Escape')
    await page.keyboard.press('Tab')
    await expect(learner.editor).not.toBeFocused()
    expect(await learner.code()).toBe('  ')
  })
})

test('support files and lib/ are completed, read-only and never falsely underlined', async ({
  page,
  learner,
  varied,
}) => {
  const starter = withSupport['suite/appuis/typescript/starter.ts']
  await learner.open(varied.url, 'suite/appuis')
  // The one true error shows that the checker has had its say: a worker has no `document`.
  expect(await learner.run(`${starter}export const page = () => document\n`)).toBe('passed')
  await expect(page.locator('.squiggly-error')).toHaveCount(1)

  for (const [typed, offered] of [
    ['tarifs.', 'facteur'],
    ["import * as d from './données'; d.", 'dizaine'],
    ["import * as c from '../../lib/calcul'; c.", 'multiplier'],
  ]) {
    await learner.write(starter + typed)
    await page.keyboard.press('Control+Space')
    await expect(
      page.getByRole('option', { name: new RegExp(`^${offered}, (Champ|Variable|Propriété)`) }),
    ).toBeVisible()
    await page.keyboard.press('Escape')
  }

  for (const [tab, text] of [
    ['lib/calcul.ts', 'a * b'],
    ['visible.test.ts', "from 'vitest'"],
  ]) {
    await page.getByRole('tab', { name: tab }).click()
    await expect(page.locator('.view-lines')).toContainText(text)
    await learner.write('effacé')
    expect(await learner.code()).toContain(text)
    await expect(page.locator('.squiggly-error')).toHaveCount(0)
  }
})
