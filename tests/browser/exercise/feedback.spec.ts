import { expectNoViolation } from '../axe'
import { doubling } from '../courses'
import { expect, tablet, test } from '../fixtures'
import { pythonDoubling, sorting } from '../varied-course'

const right = sorting['piste/trier/typescript/solution.ts']
const trier = (body) => `export function trier(notes: number[]) {\n  ${body}\n}\n`
const explanation = (page) => page.getByRole('note', { name: 'Explication' })

test('TypeScript: differences, explanations and diagnoses, none of them downloaded before a failure', async ({
  page,
  learner,
  varied,
}) => {
  const requested = []
  page.on('request', (request) => requested.push(request.url()))
  await learner.open(varied.url, doubling.id)
  expect(await learner.run(doubling.solution)).toBe('passed')
  expect(requested.filter((url) => /feedback|examine/.test(url))).toEqual([])
  await page.getByRole('link', { name: 'Trier' }).click()
  await page.getByRole('heading', { name: 'Trier' }).waitFor()

  await learner.run(trier("return { titre: 'Mes\\u00A0notes ', notes: [1, '2'], total: undefined }"))
  await expect(learner.results).toContainText(/Dans titre, au caractère 4, il y a une espace insécable/)
  await expect(page.getByRole('definition').first().getByRole('mark')).toHaveText(['·', '2'])
  await expect(page.getByRole('definition').last().getByRole('mark')).toHaveText([
    '⟨U+00A0⟩',
    '·',
    '"2"',
    'total: undefined',
  ])
  await expectNoViolation(page)

  await learner.run(trier('return notes[5].toFixed()'))
  await expect(explanation(page)).toContainText('notes[5] vaut undefined')
  await expect(learner.results).toContainText('Cannot read properties of undefined')
  await learner.results.getByRole('button', { name: 'solution.ts, ligne 2' }).click()
  await expect(page.locator('.active-line-number')).toHaveText('2')

  for (const [source, words] of [
    [right.replace('export ', ''), 'Ajoute export'],
    [right.replace('toSorted', 'sort'), 'trier modifie son argument notes'],
    [trier("return prompt('Notes')"), 'prompt() attend une saisie'],
    [`import { sortBy } from 'lodash'\n${trier('return sortBy(notes)')}`, /lodash\s» est introuvable/],
  ]) {
    await learner.run(source)
    await expect(learner.results).toContainText(words)
  }

  expect(await learner.run(trier(`if (notes.length < 3) return { titre: 'Mes notes', notes: [1, 2] }`))).toBe(
    'failed',
  )
  await expect(learner.results).toHaveAttribute('data-explained', 'true')
  await expect(learner.test('Trois notes')).toContainText('Ses valeurs restent secrètes')
  await expect(explanation(page)).toHaveCount(0)
  expect(requested.filter((url) => /python/.test(url))).toEqual([])

  await test.step('on a phone, curly quotes are named and replaced, French texts stay, and it can be undone', async () => {
    const comment = '// « Trier », c’est “ranger”\n'
    const pasted = comment + right.replace("'Mes notes'", '‘Mes notes’')
    await learner.write(pasted)
    await page.setViewportSize({ width: 360, height: 740 })
    expect(await learner.run()).toBe('compile-error')
    await expect(explanation(page)).toContainText('La ligne 2 contient une apostrophe courbe')
    await learner.button('Remplacer dans tout le code').click()
    await expectNoViolation(page)
    await learner.button('Annuler le remplacement').click()
    await page.setViewportSize({ width: 1200, height: 800 })
    await expect(page.getByRole('separator')).toHaveCount(2)
    expect(await learner.code()).toBe(pasted)

    await learner.button('Remplacer dans tout le code').click()
    expect(await learner.code()).toBe(comment + right)
    await page.keyboard.press('ControlOrMeta+z')
    expect(await learner.code()).toBe(pasted)
  })
})

test('Python: differences, explanations, diagnoses, quiet runs and underlines', async ({
  page,
  learner,
  varied,
}) => {
  const solution = sorting['piste/trier/python/solution.py']
  const python = (body) => `def trier(notes):\n    ${body}\n`
  await learner.open(varied.url, 'piste/trier?lang=python')

  await learner.run(python('return {"notes": [1, 2]}'))
  await expect(learner.results).toContainText('Il manque la clé "titre"')
  await expect(learner.results.getByRole('mark')).toHaveText(['"titre": "Mes notes"'])
  for (const [source, words] of [
    [python('return notes[2]'), 'Cet indice n’existe pas'],
    [solution.replace('return', 'notes.sort(); return'), 'trier modifie son argument notes'],
    [solution.replace('return ', 'return\u00A0'), 'La ligne 2 contient une espace insécable'],
  ]) {
    await learner.run(source)
    await expect(learner.results).toContainText(words)
  }
  await page.getByRole('checkbox', { name: 'Tester pendant la saisie' }).check()
  await learner.button('Remplacer dans tout le code').click()
  await expect(learner.results).toContainText('Les tests visibles passent')
  expect(await learner.run()).toBe('passed')
  await page.getByRole('checkbox', { name: 'Tester pendant la saisie' }).uncheck()

  await test.step('a syntax error is underlined while typing', async () => {
    await page.getByRole('link', { name: 'Doubler' }).click()
    await page.getByRole('heading', { name: 'Doubler' }).waitFor()
    const underlines = page.locator('.squiggly-error')
    await learner.write('while True:\npass\n')
    await expect(underlines).toHaveCount(1, { timeout: 60_000 })
    await learner.write(pythonDoubling)
    await expect(underlines).toHaveCount(0)
  })
})

test.describe('on a tablet', () => {
  test.use(tablet)

  test('quiet runs follow the typing, count for nothing, and never hold up a real run', async ({
    page,
    learner,
    varied,
  }) => {
    const option = page.getByRole('checkbox', { name: 'Tester pendant la saisie' })
    await learner.open(varied.url, 'piste/trier')
    await option.check()
    await learner.write(trier('return 1'))
    await expect(learner.results).toContainText('Aperçu 0 test réussi sur 1')
    await learner.write(right)
    await expect(learner.test('Dans l’ordre')).toContainText('réussi')
    await expect(learner.editor).toBeFocused()
    await expect(learner.verdict).toHaveText('À toi de jouer.')
    await expect(learner.test('Trois notes')).toHaveCount(0)
    await expect(learner.xp).toHaveText(/^0\sXP/)
    await expectNoViolation(page)

    // Loading starts none, however long the page stays open.
    await page.clock.install()
    await page.reload()
    await expect(option).toBeChecked()
    await learner.editor.waitFor({ state: 'attached' })
    await page.clock.runFor(5_000)
    const sandboxes = page.locator('iframe[title="Bac à sable"]')
    await expect(sandboxes).toHaveCount(1)
    await expect(learner.results).not.toContainText('Aperçu')

    // The loop would hold its sandbox for 30 s. The real run neither waits for it nor loses its own sandbox.
    const main = await sandboxes.elementHandle()
    await learner.write(trier('while (true) {}'))
    await expect(sandboxes).toHaveCount(2)
    await page.clock.runFor(1_000)
    await learner.write(right)
    await page.keyboard.press('ControlOrMeta+Enter')
    await expect(learner.verdict).toContainText('Bravo')
    expect(await main.evaluate((frame) => frame.isConnected)).toBe(true)
    await learner.button('Historique').click()
    await expect(page.getByRole('list', { name: 'Versions' }).getByRole('listitem')).toHaveCount(1)
  })

  test('after the last hint the reference is offered, at the price of that exercise’s XP alone', async ({
    page,
    learner,
    varied,
  }) => {
    await learner.open(varied.url, doubling.id)
    await expect(learner.button('Dévoiler la solution')).toBeVisible()
    await learner.run(doubling.solution)
    await learner.button('Voir la solution').click()
    await expect(page.getByRole('dialog')).toContainText('return n * 2')
    await page.keyboard.press('Escape')

    // A success also reveals the hidden tests, which still cannot be replayed.
    await learner.run(doubling.starter.replace('return 0', 'return n < 9 ? n * 2 : 0'))
    await expect(learner.test('Grand nombre')).toContainText('80_642')
    await expect(learner.test('Grand nombre').getByRole('button', { name: 'Pas à pas' })).toHaveCount(0)

    await page.getByRole('link', { name: 'Trier' }).click()
    await learner.button('Afficher un indice').click()
    await expect(learner.button('Dévoiler la solution')).toHaveCount(0)
    await learner.button('Afficher un indice').click()
    await learner.button('Dévoiler la solution').click()
    await expect(page.getByRole('dialog')).toContainText(/ne te rapportera pas ses 20\sXP/)
    await expectNoViolation(page)
    await learner.button('Continuer à chercher').click()

    await page.route('**/references/**', (route) => route.abort(), { times: 1 })
    await learner.button('Dévoiler la solution').click()
    await learner.button('Dévoiler et renoncer aux XP').click()
    await expect(page.getByRole('dialog')).toContainText('Le téléchargement a échoué')
    await expect(page.getByText('Solution vue')).toHaveCount(0)
    await learner.button('Réessayer').click()
    await expect(page.getByRole('dialog')).toContainText('notes.toSorted()')

    await page.keyboard.press('Escape')
    await expect(page.getByText('cet exercice ne rapporte plus d’XP')).toBeVisible()
    expect(await learner.run(right)).toBe('passed')
    await expect(learner.verdict).toContainText(/Bravo.*sans XP/)
    await expect(learner.xp).toHaveText(/^10\sXP/)
  })
})
