import { expectNoViolation } from './axe'
import { doubling } from './courses'
import { expect } from './fixtures'
import { test } from './bilingual-course'

const sources = {
  TypeScript: "async function doubler(n: number) {\n  console.log('<b>ici</b>')\n  return [n * 2]\n}",
  Python: 'async def doubler(n):\n    print("<b>ici</b>")\n    return [n * 2]',
}

for (const [language, source] of Object.entries(sources)) {
  test(`a ${language} expression shows its value, output or problem, and is no attempt`, async ({
    page,
    learner,
    bilingual,
  }) => {
    await learner.open(bilingual.url, doubling.id)
    await learner.choose(language)
    await learner.write(source)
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
    await expect(latest).toContainText(/<b>ici<\/b>\s*\[42\]/)
    await evaluate('inconnu')
    await expect(latest).toContainText(/inconnu'? is not defined/)
    await expect(latest.getByRole('note', { name: 'Explication' })).toContainText('inconnu')

    await learner.write(source.replace('* 2', '* 3'))
    for (const key of ['ArrowUp', 'ArrowUp', 'Enter']) await field.press(key)
    await expect(latest).toContainText('[63]')

    if (language === 'TypeScript') {
      await evaluate('while (true) {}')
      await expect(latest).toContainText('a été arrêté')
      await page.setViewportSize({ width: 1366, height: 640 })
      await expect(learner.button('Évaluer')).toBeInViewport({ ratio: 1 })
      await expect(learner.test('Un').getByRole('button', { name: 'Un' })).toBeInViewport({ ratio: 1 })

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
      await page.getByRole('tab', { name: 'Code' }).click()
    }
    await learner.button('Historique').click()
    await expect(page.getByRole('dialog')).toContainText('Rien pour l’instant')
  })
}
