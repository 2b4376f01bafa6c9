import { readFileSync } from 'node:fs'
import { unzipSync } from 'fflate'
import { classroomHost, firstKata, writeFiles } from '../courses'
import { expect, test } from '../fixtures'
import { dragFiles } from '../work/drop-files'

test.use({ typeChecker: true })

test('the main journey passes on a plain-HTTP origin, and nothing is asked of another host or of a class server', async ({
  page,
  context,
  learner,
  katas,
}) => {
  const site = katas.url.replace('127.0.0.1', classroomHost)
  const elsewhere = []
  await context.route(
    (url) => !url.href.startsWith(site),
    (route) => {
      elsewhere.push(route.request().url())
      return route.abort()
    },
  )
  const asked: string[] = []
  context.on('request', (request) => asked.push(request.url()))
  await learner.open(site, firstKata.id)
  expect(await page.evaluate(() => isSecureContext)).toBe(false)
  await learner.button('Afficher un indice').click()
  expect(await learner.run()).toBe('failed')

  await learner.write('const faux: string = 1')
  await expect(page.locator('.squiggly-error')).toHaveCount(1)

  const archive = test.info().outputPath('kata.zip')
  await test.step('« Télécharger » gives the work and no hidden test, and a folder dropped on Monaco comes in', async () => {
    expect(asked.filter((url) => /takeaway|make-folder|read-work/.test(url))).toEqual([])
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      learner.button('Télécharger').click(),
    ])
    await download.saveAs(archive)
    const names = Object.keys(unzipSync(readFileSync(archive))).map((path) => path.split('/').at(-1))
    expect(names.filter((name) => /test|solution/.test(name))).toEqual([
      'vitest.config.js',
      'visible.test.ts',
      'solution.ts',
    ])

    const folder = test.info().outputPath('dossier')
    writeFiles(folder, {
      'src/solution.ts': '// déposé',
      'node_modules/solution.ts': '// paquet',
      'notes.md': '',
    })
    await (
      await dragFiles(page, [folder])
    )()
    await expect(page.getByText(/solution.ts\s» est importé. Laissé de côté\s: «\snotes.md/)).toBeVisible()
    expect(await learner.code()).toBe('// déposé')
    await learner.button('Annuler').click()
  })

  await learner.button('Éditeur simple').click()
  await expect.poll(learner.code).toBe('const faux: string = 1')
  await test.step('CodeMirror takes the archive back, and a file can be chosen with the keyboard', async () => {
    await learner.write('// autre')
    await (
      await dragFiles(page, [archive])
    )()
    await expect.poll(learner.code).toBe('const faux: string = 1')
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      learner.button('Importer du code').press('Enter'),
    ])
    const buffer = Buffer.from(firstKata.read('typescript/solution.ts'))
    await chooser.setFiles({ name: 'solution (1).ts', mimeType: 'text/plain', buffer })
    await expect.poll(learner.code).toBe(buffer.toString())
  })
  await page.keyboard.press('Control+Enter')
  await expect(learner.verdict).toContainText('Bravo !')
  await expect(page.locator('body')).not.toContainText(/classe|serveur|personne/i)

  await expect(learner.xp).toHaveText('10 XP')
  await page.getByRole('link', { name: /^Ton profil/ }).click()
  await expect(page.getByText(/2\stentatives/)).toBeVisible()
  await page.goto(`${site}#/@classe`)
  await expect(page.getByRole('heading', { name: 'Exercice introuvable' })).toBeVisible()
  expect(asked.filter((url) => url.includes('/api/'))).toEqual([])
  expect(elsewhere).toEqual([])
})
