import { firstKata } from '../courses'
import { expect, test } from '../fixtures'

test.use({ rehearsals: true })

const solution = firstKata.read('typescript/solution.ts')

test('a learner fails, takes a hint, meets the hidden test, solves the kata and keeps 10 XP', async ({
  page,
  learner,
  katas,
}) => {
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  await page.goto(katas.url)
  await page.getByRole('link', { name: 'Tool use : définir des outils' }).click()

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tool use : définir des outils')
  await expect(page.getByRole('navigation', { name: 'Fil d’Ariane' })).toHaveText(
    'Exercices › AI Engineering › Tool use : définir des outils',
  )
  for (const badge of ['Débutant', '🧠 Fondamentaux', '10 XP']) {
    await expect(page.getByRole('article').getByText(badge, { exact: true })).toBeVisible()
  }
  await expect(page.getByRole('navigation', { name: 'Exercices voisins' }).getByRole('link')).toHaveText([
    'Résumer une conversation longue',
    'Tool use : exécuter un outil',
  ])
  await expect(page.getByRole('tab', { name: 'solution.ts' })).toBeVisible()
  await expect(page.getByRole('heading', { name: 'Tests (4/5)' })).toBeVisible()
  await expect(learner.test('Liste vide')).toContainText('listerOutils([])')
  await expect(learner.results).toContainText('+ 1 test caché')
  await expect(learner.xp).toHaveText('0 XP')

  expect(await learner.run()).toBe('failed')
  await expect(learner.verdict).toHaveText('0 test réussi sur 5')

  const hints = page.getByRole('region', { name: 'Indices' })
  await expect(hints.getByRole('heading', { name: 'Indices (3 disponibles)' })).toBeVisible()
  await learner.button('Afficher un indice').click()
  await expect(hints.getByText(/^Indice \d/)).toHaveText(['Indice 1 sur 3'])

  expect(await learner.run(firstKata.read('typescript/wrong/supprime-la-fonction.ts'))).toBe('failed')
  await expect(learner.verdict).toHaveText('4 tests réussis sur 5')
  await expect(learner.test('Lister garde tout le reste')).toContainText('Construis de nouveaux objets.')
  await expect(learner.xp).toHaveText('0 XP')

  await learner.write(solution)
  await expect(learner.results.getByText('Code modifié depuis')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+Enter')
  await expect(learner.verdict).toContainText('Bravo ! +10 XP')
  await expect(learner.results.getByText('Code modifié depuis')).toBeHidden()
  await expect(learner.xp).toHaveText('10 XP')

  await page.reload()
  await expect(learner.xp).toHaveText('10 XP')
  await expect(hints.getByText(/^Indice \d/)).toHaveText(['Indice 1 sur 3'])
  expect(await learner.code()).toBe(solution)
  expect(await learner.run()).toBe('passed')
  await expect(learner.verdict).not.toContainText('XP')
  await expect(learner.xp).toHaveText('10 XP')

  await learner.button('Voir la solution').click()
  await expect(page.getByRole('dialog')).toContainText('outils.map(')
  await page.keyboard.press('Escape')
  await learner.button('Voir les tests cachés').click()
  await expect(page.getByRole('dialog')).toContainText('toStrictEqual')
  await learner.button('Fermer').click()
  await page.getByRole('link', { name: 'Exercice suivant' }).click()
  await expect(page.getByRole('heading', { name: 'Tool use : exécuter un outil' })).toBeFocused()
  expect(errors).toEqual([])
})
