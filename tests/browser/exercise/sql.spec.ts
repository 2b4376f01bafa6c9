import { expectNoViolation } from '../axe'
import { library } from '../courses'
import { expect, test } from '../fixtures'

test.use({ serviceWorkers: 'allow', rehearsals: true })

test('a query is completed, explained and compared beside its tables, offline too', async ({
  page,
  context,
  learner,
  sql,
}) => {
  await learner.open(sql.url, library.id)
  const database = page.getByRole('region', { name: 'Base de données' })
  await expect(database.getByRole('row', { name: '2 La Peste 1947 2' })).toBeVisible()
  await database.getByRole('combobox').selectOption('Année inconnue')
  await expect(database.getByRole('row', { name: '1 Perceval NULL 1' })).toBeVisible()
  await expect(page.getByRole('button', { name: /Pas à pas|Essayer|Exécuter|Formater/ })).toHaveCount(0)

  await learner.write('SELECT titre FROM livre l\nWHERE ')
  await page.keyboard.type('l.an')
  await page.getByRole('option', { name: /^annee/ }).waitFor()
  await page.keyboard.press('Tab')
  await page.keyboard.type('s > 0')
  expect(await learner.run()).toBe('compile-error')
  await expect(learner.results).toContainText(/Voulais-tu écrire annee\s\?/)
  await expect(learner.button('solution.sql, ligne 2')).toBeVisible()

  expect(await learner.run(library.solution.replace('>= 1900', '< 1950'))).toBe('failed')
  const rows = learner.test('Romans').getByRole('row')
  await expect(rows.filter({ hasText: 'en trop' })).toHaveText([/Les Misérables/])
  await expect(rows.filter({ hasText: 'manquante' })).toHaveText([/Moderato/, /La Chute/])
  await expectNoViolation(page)

  await expect(page.getByText('Prêt hors ligne')).toBeVisible()
  await context.setOffline(true)
  await page.reload()
  await learner.button('Éditeur simple').click()
  await page.locator('.cm-content').waitFor()
  await learner.write(library.solution.replace('DESC;\n', 'DESC, '))
  await page.keyboard.type('auteur.n')
  await page.getByRole('option', { name: /^nom/ }).click()
  expect(await learner.run()).toBe('passed')
  await expect(learner.test('Romans').getByRole('figure', { name: /^Ton résultat/ })).toContainText(
    'La Chute',
  )
})
