import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { doubling, smallCourse, writeFiles } from '../courses'
import { expect, tablet, test } from '../fixtures'
import { learnerOn } from '../learner'

test('the last keystroke survives a reload that leaves the database no time, and the passing code comes back from the database alone', async ({
  page,
  learner,
  small,
}) => {
  await learner.open(small.url, doubling.id)
  await learner.write('// déb')
  await expect(page.getByText('Enregistré dans ce navigateur')).toBeVisible()
  await page.evaluate(() => addEventListener('input', () => location.reload()))
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('u')])
  expect(await learner.code()).toBe('// débu')
  await learner.button('Historique').click()
  await expect(page.getByRole('dialog')).toContainText('Rien pour l’instant')
  await learner.button('Fermer').click()

  expect(await learner.run(doubling.solution)).toBe('passed')
  await expect(page.getByText('Enregistré dans ce navigateur')).toBeVisible()
  await page.getByRole('link', { name: 'Retour aux exercices' }).click()
  await page.getByRole('link', { name: 'Doubler' }).click()
  expect(await learner.code()).toBe(doubling.solution)
  await page.evaluate(() => localStorage.clear())
  await page.reload()
  expect(await learner.code()).toBe(doubling.solution)
  await expect(learner.verdict).toHaveText('Tu as déjà réussi cet exercice.')
})

test('a tab that was left open follows the other, and the two earn the XP once', async ({
  page,
  context,
  learner,
  small,
}) => {
  const otherPage = await context.newPage()
  const other = learnerOn(otherPage)
  await learner.open(small.url, doubling.id)
  await other.open(small.url, doubling.id)

  await page.bringToFront()
  expect(await learner.run(doubling.solution)).toBe('passed')
  await expect(other.xp).toHaveText('10 XP')
  await otherPage.bringToFront()
  await expect.poll(other.code).toBe(doubling.solution)
  await otherPage.keyboard.press('ControlOrMeta+End')
  await otherPage.keyboard.press(';')
  expect(await other.run()).toBe('passed')
  await otherPage.close()

  await page.reload()
  await expect(learner.xp).toHaveText('10 XP')
  expect(await learner.code()).toBe(`${doubling.solution};`)
})

test('a reset is undone at once, or after a reload', async ({ page, learner, small }) => {
  await learner.open(small.url, doubling.id)
  await learner.write('// à moi')
  await learner.button('Réinitialiser').click()
  expect(await learner.code()).toBe(doubling.starter)
  await learner.button('Annuler').click()
  expect(await learner.code()).toBe('// à moi')

  await learner.button('Réinitialiser').click()
  await page.reload()
  expect(await learner.code()).toBe(doubling.starter)
  await learner.button('Historique').click()
  await learner.button('Restaurer cette version').click()
  expect(await learner.code()).toBe('// à moi')
})

test.describe('on a tablet', () => {
  test.use(tablet)

  test('draft and XP outlive a new starter, new tests, new XP and a new id', async ({
    page,
    learner,
    publish,
  }) => {
    const site = await publish(smallCourse())
    await learner.open(site.url, doubling.id)
    expect(await learner.run(doubling.solution)).toBe('passed')

    renameSync(join(site.course, 'piste/doubler'), join(site.course, 'piste/répéter'))
    writeFiles(join(site.course, 'piste/répéter'), {
      'README.md':
        '---\ntitle: Répéter\nlevel: Avancé\nxp: 50\nformerly: [piste/doubler]\n---\nAutre énoncé.\n',
      'typescript/starter.ts': `// Nouveau départ\n${doubling.starter}`,
      'typescript/hidden.test.ts': smallCourse()['piste/doubler/typescript/hidden.test.ts'].replace(
        'Grand',
        'Gros',
      ),
    })
    await site.rebuild()
    await page.reload()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Répéter')
    expect(await learner.code()).toBe(doubling.solution)
    expect(await learner.run()).toBe('passed')
    await expect(learner.test('Gros nombre')).toContainText('réussi')
    await expect(learner.xp).toHaveText('10 XP')
  })

  test('two courses with the same exercise ids, on one origin, share nothing', async ({
    page,
    context,
    learner,
    small,
    varied,
  }) => {
    const twinPage = await context.newPage()
    const other = learnerOn(twinPage)
    await other.open(varied.url, doubling.id)
    await page.bringToFront()
    await learner.open(small.url, doubling.id)
    await learner.button('Passer au thème sombre').click()
    expect(await learner.run(doubling.solution)).toBe('passed')
    await expect(page.getByText('Enregistré dans ce navigateur')).toBeVisible()

    await expect(other.xp).toHaveText('0 XP')
    await twinPage.reload()
    expect(await other.code()).toBe(doubling.starter)
    await expect(other.xp).toHaveText('0 XP')
    await expect(other.button('Passer au thème sombre')).toBeVisible()
    await page.reload()
    await expect(learner.button('Passer au thème clair')).toBeVisible()
  })
})
