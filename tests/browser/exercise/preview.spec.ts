import { spawn } from 'node:child_process'
import { doubling, smallCourse, writeFiles } from '../courses'
import { expect, tablet, test } from '../fixtures'

test.use({ ...tablet, serviceWorkers: 'allow' })

test('the preview follows saves, keeps the text, loads solutions and shows a broken folder beside working ones', async ({
  page,
  learner,
}, testInfo) => {
  const course = testInfo.outputPath('cours')
  const wrong = '// rejected-by: Grand nombre\nexport const doubler = (n: number) => Math.min(n * 2, 4)\n'
  const files = smallCourse({ 'piste/doubler/typescript/wrong/plafond.ts': wrong })
  const statement = files['piste/doubler/README.md']
  writeFiles(course, files)
  const preview = spawn(process.execPath, ['dist/cli/main.js', 'dev', course, '--port', '0'])
  try {
    let printed = ''
    preview.stdout.on('data', (chunk) => (printed += chunk))
    await expect.poll(() => printed).toMatch(/http:\S+\//)
    await learner.open(printed.match(/http:\S+\//)[0], doubling.id)

    await learner.write('// en cours')
    const title = '<img src=x onerror="document.body.remove()">'
    const sentence = 'Une phrase de plus. <script>document.body.remove()</script>'
    writeFiles(course, {
      'piste/doubler/README.md': `${statement.replace('Doubler', title)}\n${sentence}\n`,
      'piste/voisin/README.md': '---\nnivo: 1\n---\n',
    })
    await expect(page.getByRole('article')).toContainText(sentence)
    await expect(page.getByRole('heading', { name: title })).toBeVisible()
    expect(await learner.code()).toBe('// en cours')

    await page.getByRole('button', { name: 'plafond' }).click()
    expect(await learner.run()).toBe('failed')
    await expect(learner.test('Grand nombre').getByRole('definition')).toHaveText(['80642', '4'])
    await expect(learner.test('Grand nombre')).toContainText('doubler(40_321)')

    writeFiles(course, { 'piste/doubler/README.md': statement.replace('level:', 'levle:') })
    await expect(page.getByRole('alert').filter({ hasText: 'README.md:3' })).toContainText('levle')
    writeFiles(course, { 'piste/doubler/README.md': statement })
    await expect(page.getByText('à corriger')).toHaveCount(0)
    await expect.poll(learner.code).toBe(wrong)

    await learner.button('Solution de référence').click()
    await expect.poll(learner.code).toBe(doubling.solution)
    expect(await learner.run()).toBe('passed')
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([])

    await page.evaluate(() => (location.hash = '/piste/voisin'))
    await expect(page.getByRole('alert').filter({ hasText: 'cours/piste/voisin/README.md:2' })).toBeVisible()

    const stopped = page.getByText('L’aperçu ne répond pas')
    await expect(stopped).toBeHidden()
    preview.kill()
    await expect(stopped).toBeVisible()
  } finally {
    preview.kill()
  }
})
