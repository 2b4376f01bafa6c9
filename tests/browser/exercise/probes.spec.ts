import { expectNoViolation } from '../axe'
import { doubling } from '../courses'
import { expect, tablet, test } from '../fixtures'

test.use(tablet)

const wide = { width: 1366, height: 860 }

const stepped = {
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

const tried = {
  TypeScript: "async function doubler(n: number) {\n  console.log('<b>ici</b>')\n  return [n * 2]\n}",
  Python: 'async def doubler(n):\n    print("<b>ici</b>")\n    return [n * 2]',
}

async function replayAndTry(page, learner, language: string) {
  await test.step('a test is replayed both ways by keyboard', async () => {
    await learner.write(stepped[language])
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
  })

  await test.step('an expression shows its value, output or problem', async () => {
    await learner.write(tried[language])
    const firstTest = learner.test('Un').getByRole('button', { name: 'Un' })
    // The replay has scrolled the list.
    if (language === 'TypeScript') await firstTest.scrollIntoViewIfNeeded()
    await learner.button('Essayer').click()
    const field = page.getByRole('textbox', { name: 'Expression' })
    const latest = page.getByRole('log', { name: 'Essais' }).locator('> :last-child')
    async function evaluate(expression: string) {
      await field.fill(expression)
      await field.press('Enter')
    }
    await expect(field).toBeFocused()

    await evaluate('doubler(4)')
    await expect(latest).toContainText('Ajoute « await »', { timeout: 60_000 })
    await evaluate('await doubler(21)')
    await expect(latest).toContainText(/<b>ici<\/b>\s*\[ ?42 ?\]/)
    await evaluate('inconnu')
    await expect(latest).toContainText(/inconnu'? is not defined/)
    await expect(latest.getByRole('note', { name: 'Explication' })).toContainText('inconnu')

    await learner.write(tried[language].replace('* 2', '* 3'))
    for (const key of ['ArrowUp', 'ArrowUp', 'Enter']) await field.press(key)
    await expect(latest).toContainText(/\[ ?63 ?\]/)

    if (language === 'TypeScript') {
      await evaluate('while (true) {}')
      await expect(latest).toContainText('a été arrêté')
      await page.setViewportSize({ width: 1366, height: 640 })
      await expect(learner.button('Évaluer')).toBeInViewport({ ratio: 1 })
      await expect(firstTest).toBeInViewport({ ratio: 1 })

      await field.fill('x'.repeat(10_001))
      await page.setViewportSize({ width: 360, height: 740 })
      await page.getByRole('tab', { name: 'Résultats' }).click()
      await expect(latest).toContainText('a été arrêté')
      await field.press('Enter')
      await expect(latest).toContainText(/la limite est de 10\s000 caractères/)
      await evaluate('doubler(')
      await expect(latest).toContainText('Erreur de syntaxe')
      await expect(learner.button('Évaluer')).toBeInViewport({ ratio: 1 })
      await expectNoViolation(page)
    }
  })

  await page.setViewportSize(wide)
  await learner.button('Essayer').click()
  await learner.button('Historique').click()
  await expect(page.getByRole('dialog')).toContainText('Rien pour l’instant')
  await page.keyboard.press('Escape')
}

test('replaying a test and trying an expression are no attempts', async ({ page, learner, varied }) => {
  test.slow()
  await learner.open(varied.url, doubling.id)
  await test.step('an endless loop is cut, says so, and is walked on a 360 px screen', async () => {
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
    await page.keyboard.press('Escape')
    await page.setViewportSize(wide)
  })

  await test.step('a program’s case is replayed beside its input, and a try’s curly quotes are explained', async () => {
    await learner.moveTo('suite/ticket', 'Ticket')
    await learner.write(`const n = Number(prompt())
const prix = Array.from({ length: n }, () => prompt())
const fiche = { motif: /\\d+/g, vus: new Set(prix) }
console.log('Total :', prix[0] + prix[1])`)
    await learner.test('Deux articles').getByRole('button', { name: 'Pas à pas' }).click()
    const dialog = page.getByRole('dialog')
    await expect(dialog.getByRole('slider', { name: 'Étape' })).toBeFocused({ timeout: 60_000 })
    await expect(dialog.getByRole('figure', { name: 'Entrée' })).toContainText('2\n3\n4')
    await page.keyboard.press('End')
    await expect(dialog.getByRole('list', { name: 'Variables' })).toContainText(
      "fiche = { motif: /\\d+/g, vus: Set(2) { '3', '4' } }",
    )
    await expect(dialog.getByRole('table')).toContainText('Total : 34')
    await expectNoViolation(page)
    await page.keyboard.press('Escape')

    await learner.button('Essayer').click()
    await page.getByRole('textbox', { name: 'Expression' }).fill('“abc”.length')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('note', { name: 'Explication' })).toContainText('guillemet courbe')
  })

  await learner.moveTo(doubling.id, 'Doubler')
  for (const language of ['TypeScript', 'Python'])
    await test.step(`in ${language}`, async () => {
      await learner.choose(language)
      await replayAndTry(page, learner, language)
    })
})
