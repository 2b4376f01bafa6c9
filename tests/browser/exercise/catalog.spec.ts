import { expectNoViolation } from '../axe'
import { firstKata } from '../courses'
import { expect, tablet, test } from '../fixtures'

test.use(tablet)

test('the catalog shows progress, searches, filters and resumes', async ({ page, learner, katas }) => {
  const titles = page.getByRole('listitem').getByRole('link')
  await learner.open(katas.url, firstKata.id)
  await learner.write('// en cours')
  await page.getByRole('link', { name: 'Exercices', exact: true }).click()
  await page.getByLabel('État').selectOption('En cours')
  await expect(titles).toHaveText(['Tool use : définir des outils'])

  await page.getByRole('link', { name: 'Reprendre' }).click()
  expect(await learner.run(firstKata.read('typescript/solution.ts'))).toBe('passed')
  await expect(learner.results.getByRole('heading', { name: /^Tests/ })).toHaveText('Tests')
  await page.getByRole('link', { name: 'AI Engineering' }).click()
  await expect(page.getByRole('region', { name: 'Ta progression' })).toContainText(
    /exécuter un outil.*1 exercice réussi sur 3/,
  )

  await page.getByRole('searchbox').fill('OUTIL executer')
  await expect(page.getByText(/exercices? trouvé/)).toBeInViewport()
  await expect(titles.first()).toHaveText('Tool use : exécuter un outil')
  await expect(titles.first()).toBeInViewport()
  await expectNoViolation(page)
  await titles.first().click()
  await expect(learner.editor).toBeAttached()
  await page.goBack()
  await expect(page.getByRole('searchbox')).toHaveValue('OUTIL executer')
  await page.getByLabel('Niveau').selectOption('Avancé')
  await page.reload()
  await expect(page.getByText('Aucun exercice ne correspond')).toBeVisible()
  await learner.button('Effacer les filtres').click()
  await page.reload()
  await expect(titles).toHaveCount(3)
})

test('an address that leads nowhere says so', async ({ page, small }) => {
  await page.goto(`${small.url}#/piste/100%`)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Exercice introuvable')
})
