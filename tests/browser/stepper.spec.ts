import { expectNoViolation } from './axe'
import { doubling } from './courses'
import { expect } from './fixtures'
import { test } from './bilingual-course'

const sources = {
  TypeScript: `const ajouter = (a: number, b: number) => a + b
export function doubler(n: number): number {
  let total = 1
  console.log('<b>ici</b>')
  total = ajouter(total, n)
  return total
}`,
  Python: `def ajouter(a, b): return a + b
def doubler(n):
    total = 1
    print("<b>ici</b>")
    total = ajouter(total, n)
    return total`,
}

for (const [language, source] of Object.entries(sources)) {
  test(`a ${language} test is replayed both ways by keyboard, and is no attempt`, async ({
    page,
    learner,
    bilingual,
  }) => {
    await learner.open(bilingual.url, doubling.id)
    await learner.choose(language)
    await learner.write(source)
    const open = learner.test('Deux').getByRole('button', { name: 'Pas à pas' })
    await open.click()

    const dialog = page.getByRole('dialog', { name: 'Pas à pas : Deux' })
    const line = dialog.locator('[aria-current=step]')
    const caption = dialog.getByRole('status')
    const variables = dialog.getByRole('list', { name: /^Variables/ }).getByRole('listitem')
    const stack = dialog.getByRole('list', { name: 'Pile d’appels' }).getByRole('button')
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key)
    }
    await expect(dialog.getByRole('slider', { name: 'Étape' })).toBeFocused({ timeout: 60_000 })

    await press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight')
    await expect(line).toContainText('ici')
    await expect(variables).toHaveText(['n = 2', 'total = 1 nouvelle'])
    await expect(dialog.getByRole('figure')).toHaveCount(0)

    await press('ArrowRight', 'Shift+ArrowRight')
    await expect(line).toContainText('return total')
    await expect(variables).toHaveText(['n = 2', 'total = 3 modifiée, valait 1'])
    await expect(dialog.getByRole('figure')).toContainText('<b>ici</b>')

    await press('ArrowLeft')
    await expect(caption).toHaveText('ajouter renvoie 3')
    await expect(stack).toHaveText([/^ajouter ligne 1/, /^doubler ligne 5/, /test/])
    await stack.nth(1).click()
    await expect(variables).toHaveText(['n = 2', 'total = 1'])

    await dialog.getByRole('button', { name: 'Fin', exact: true }).click()
    await expect(dialog).toContainText('Le résultat n’est pas celui attendu.')
    if (language === 'TypeScript') await expectNoViolation(page)

    await press('Escape')
    await expect(open).toBeFocused()
    await learner.button('Historique').click()
    await expect(page.getByRole('dialog')).toContainText('Rien pour l’instant')
  })
}

test('an endless loop is cut, says so, and is walked on a 360 px screen', async ({
  page,
  learner,
  bilingual,
}) => {
  await learner.open(bilingual.url, doubling.id)
  await learner.write(
    'export function doubler(n: number) {\n  const vus = { liste: [n] }\n  while (n > 0) vus.liste[0] = n++\n}',
  )
  await page.setViewportSize({ width: 360, height: 740 })
  await page.getByRole('tab', { name: 'Résultats' }).click()
  await learner.button('Pas à pas').first().click()

  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText(/coupé après 5\s000 étapes/, { timeout: 60_000 })
  await dialog.getByRole('slider').fill('4999')
  await learner.button('Suivant').click()
  await expect(dialog.getByRole('list', { name: 'Variables' })).toContainText('n = 2498')
  for (const name of ['Début', 'Fin']) await expect(learner.button(name)).toBeInViewport({ ratio: 1 })
  await expectNoViolation(page)
})

test('a hidden test cannot be replayed, even once it is revealed', async ({ learner, bilingual }) => {
  await learner.open(bilingual.url, doubling.id)
  await learner.run(doubling.solution)
  await learner.run(doubling.starter.replace('return 0', 'return n < 9 ? n * 2 : 0'))
  await expect(learner.test('Grand nombre')).toContainText('80_642')
  await expect(learner.test('Grand nombre').getByRole('button', { name: 'Pas à pas' })).toHaveCount(0)
})
