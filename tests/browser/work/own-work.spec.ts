import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { branchDraft } from '../../../progress/drafts'
import { exportLimitBytes, writeExport } from '../../../progress/export-file'
import { expectNoViolation } from '../axe'
import { doubling, firstKata } from '../courses'
import { expect, tablet, test } from '../fixtures'
import { learnerOn } from '../learner'

test.use(tablet)

const work = (text: string) => ({ 'solution.ts': text })
const openProfile = (page) => page.getByRole('link', { name: /^Ton profil/ }).click()

async function exported(page, name = '') {
  await page.getByLabel('Ton nom').fill(name)
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Exporter ma progression' }).click(),
  ])
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') }
}

async function importText(page, text) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Importer un fichier' }).click(),
  ])
  await chooser.setFiles({ name: 'export.json', mimeType: 'application/json', buffer: Buffer.from(text) })
}

function attempts(count) {
  return Array.from({ length: count }, (_, index) => ({
    id: `essai-${index}`,
    kind: 'attempt',
    exercise: doubling.id,
    language: 'typescript',
    at: index,
    revision: 'ancienne',
    files: work(`${doubling.starter}// essai ${index}\n`),
    status: 'failed',
    tests: ['failed', 'passed'],
    xp: 0,
  }))
}

test('the history shows each attempt’s result, and what it changed', async ({ page, learner, small }) => {
  await learner.open(small.url, doubling.id)
  await learner.run(doubling.starter.replace('0', '2'))
  await learner.run(doubling.solution)
  await learner.button('Historique').click()
  const versions = page.getByRole('list', { name: 'Versions' }).getByRole('button')
  await expect(versions).toHaveText([/^3 tests réussis sur 3/, /^1 test réussi sur 3/])
  await expect(page.getByRole('deletion')).toHaveText('return 2')
  await expect(page.getByRole('insertion')).toHaveText('return n * 2')

  await versions.last().click()
  await expect(page.getByRole('dialog').getByText('En échec').locator('..')).toHaveText('En échec : Deux')
  await expect(page.getByRole('deletion')).toHaveText('return 0')
  await learner.button('Ton code actuel').click()
  await expect(page.getByRole('deletion')).toHaveText('return n * 2')
  await expect(page.getByRole('insertion')).toHaveText('return 2')

  await test.step('a history of 5,000 attempts is drawn a page at a time', async () => {
    await page.keyboard.press('Escape')
    await openProfile(page)
    await importText(page, writeExport('petit-cours', { records: attempts(5000), drafts: [] }))
    await expect(page.getByText(/Import terminé\s: 5\s000 tentatives/)).toBeVisible()
    await learner.moveTo(doubling.id, 'Doubler')
    await learner.button('Historique').click()
    const items = page.getByRole('list', { name: 'Versions' }).getByRole('listitem')
    await expect(items).toHaveCount(100)
    // The two runs above come first.
    await items.nth(2).click()
    await expect(page.getByRole('insertion')).toHaveText('// essai 4999')
    await page.getByRole('button', { name: 'Remonter plus loin' }).click()
    await items.nth(199).click()
    await expect(page.getByRole('insertion')).toHaveText('// essai 4802')
  })
})

test('an export carries the work to another browser, where no draft is lost', async ({
  page,
  anotherBrowser,
  learner,
  katas,
}) => {
  const solution = firstKata.read('typescript/solution.ts')
  await learner.open(katas.url, firstKata.id)
  await learner.run(solution)
  await openProfile(page)
  await expect(page.getByRole('listitem').filter({ hasText: 'Fondamentaux' })).toContainText(
    /1 sur 3\s*10\sXP/,
  )
  await expect(page.getByText(/1\sexercice réussi sur 3/)).toBeVisible()
  const file = await exported(page, ' Zoé / 2B ')
  expect(file.name).toMatch(/-Zoé-2B-[\d-]+\.json$/)
  expect(JSON.parse(file.text).name).toBe('Zoé / 2B')

  const otherPage = await anotherBrowser(tablet)
  const other = learnerOn(otherPage)
  await other.open(katas.url, firstKata.id)
  await other.write('// écrit ici')
  await openProfile(otherPage)
  await importText(otherPage, file.text)
  await expect(
    otherPage.getByText(/Import terminé\s: 1\stentative.*le tien reste dans l’éditeur/),
  ).toBeVisible()
  await importText(otherPage, `\uFEFF${file.text}\r\n`)
  await expect(otherPage.getByText('est déjà ici')).toBeVisible()
  await expectNoViolation(otherPage)

  await otherPage.reload()
  await expect(other.xp).toHaveText('10 XP')
  await other.open(katas.url, firstKata.id)
  expect(await other.code()).toBe('// écrit ici')
  await other.button('Historique').click()
  await otherPage.getByRole('button', { name: 'Autre version' }).click()
  await other.button('Restaurer cette version').click()
  expect(await other.code()).toBe(solution)
})

test('an import names the code that it replaces, and a clock far ahead hides nothing typed afterwards', async ({
  page,
  learner,
  small,
}) => {
  await learner.open(small.url, doubling.id)
  await learner.write('// ici')
  await openProfile(page)
  const draft = {
    ...branchDraft({ exercise: doubling.id, language: 'typescript' }, work('// ailleurs')),
    at: Date.UTC(2200),
  }
  await importText(page, writeExport('petit-cours', { records: [], drafts: [draft] }))
  await expect(page.getByText(/Pour «\sDoubler\s».*le tien dans l’historique/)).toBeVisible()
  await page.goBack()
  expect(await learner.code()).toBe('// ailleurs')
  await learner.write('// ensuite')
  await openProfile(page)
  expect(JSON.parse((await exported(page)).text).progress).toMatchObject({
    records: [{ files: work('// ici') }],
    drafts: [{ files: work('// ensuite') }],
  })
})

test('a damaged or oversized file, or another course’s, is refused and changes nothing', async ({
  page,
  small,
}, info) => {
  await page.goto(small.url)
  await openProfile(page)
  await importText(page, writeExport('petit-cours', { records: attempts(1), drafts: [] }))
  await expect(page.getByText('Import terminé')).toBeVisible()
  const progress = { records: attempts(3), drafts: [] }
  const good = writeExport('petit-cours', progress)
  for (const [text, message] of [
    [good.slice(0, -20), 'abîmé ou incomplet'],
    [good.replace('"at":2', '"at":"hier"'), 'abîmé (progress.records.2.at)'],
    [writeExport('voisin', progress), 'un autre cours (« voisin »)'],
    ['nom;note\n', 'n’est pas un export'],
  ]) {
    await importText(page, text)
    await expect(page.getByText('Rien n’a été modifié')).toContainText(message)
  }
  const oversized = info.outputPath('trop.json')
  writeFileSync(oversized, good)
  truncateSync(oversized, exportLimitBytes + 1)
  await page.locator('input[type=file]').setInputFiles(oversized)
  await expect(page.getByText('Rien n’a été modifié')).toContainText('dépasse 50')
  await expectNoViolation(page)
  await page.reload()
  expect(JSON.parse((await exported(page)).text).progress).toEqual({ records: attempts(1), drafts: [] })
})
