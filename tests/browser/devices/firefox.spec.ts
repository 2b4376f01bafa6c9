// Through Puppeteer: Playwright drives only its own build of Firefox, or one newer than Debian's.
import { launch } from 'puppeteer-core'
import { firefoxPath, firefoxPreferences } from '../../firefox'
import { firstKata } from '../courses'
import { expect, test } from '../fixtures'
import { codeMirrorText } from '../learner'
import { idleTypeCheckers, oneCore } from '../lighter-page'

const executablePath = firefoxPath()
test.skip(!executablePath && !process.env.CI, 'Install Firefox, or set FIREFOX_PATH')

function learnerIn(page) {
  const text = () => page.evaluate(() => document.body.innerText)
  const results = (name) => page.$eval('[data-runs]', (element, key) => element.dataset[key], name)
  async function withControl(key) {
    await page.keyboard.down('Control')
    await page.keyboard.press(key)
    await page.keyboard.up('Control')
  }
  return {
    withControl,
    sees: (words) => expect.poll(text, { timeout: 60_000 }).toMatch(words),
    click: (name) => page.locator(`::-p-xpath(//button[contains(., "${name}") or @title="${name}"])`).click(),
    code: () => page.evaluate(codeMirrorText).catch(() => undefined),
    async write(source) {
      await page.focus('.cm-content')
      await withControl('a')
      await page.evaluate((pasted) => document.execCommand('insertText', false, pasted), source)
      await expect.poll(() => page.evaluate(codeMirrorText)).toBe(source)
    },
    async run() {
      const runs = await results('runs')
      await withControl('Enter')
      await expect.poll(() => results('runs'), { timeout: 90_000 }).not.toBe(runs)
      return results('status')
    },
  }
}

test('in Firefox the first kata is solved in both editors and both languages, and kept for offline', async ({
  katas,
}) => {
  test.slow()
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1366, height: 860 },
    extraPrefsFirefox: firefoxPreferences,
  })
  try {
    const page = await browser.newPage()
    for (const script of [idleTypeCheckers, oneCore]) await page.evaluateOnNewDocument(script)
    const learner = learnerIn(page)
    await page.goto(`${katas.url}#/${firstKata.id}`)
    await learner.click('Afficher un indice')
    await page.locator('.view-line').click()
    await learner.withControl('Home')
    await page.keyboard.type('// ici\n')
    expect(await learner.run()).toBe('failed')

    await learner.click('Éditeur simple')
    await expect.poll(learner.code).toBe(`// ici\n${firstKata.read('typescript/starter.ts')}`)
    await learner.write(firstKata.read('typescript/solution.ts'))
    expect(await learner.run()).toBe('passed')
    await learner.sees(/Bravo\s!/)

    await learner.write('if (a) {')
    await page.keyboard.type('\nb')
    expect(await learner.code()).toBe('if (a) {\n  b')
    expect(await learner.run()).toBe('compile-error')

    await learner.sees(/Prêt hors ligne/)
    await learner.click('Python')
    await expect.poll(learner.code).toBe(firstKata.read('python/starter.py'))
    expect(await learner.run()).toBe('failed')
    await learner.write(firstKata.read('python/solution.py'))
    await page.reload()
    await expect.poll(learner.code).toBe(firstKata.read('python/solution.py'))
    expect(await learner.run()).toBe('passed')

    await page.locator('a[title="Ton profil"]').click()
    await learner.sees(/10\sXP[^]*5\stentatives/)
    await learner.sees(/Prêt en TypeScript et Python/)
  } finally {
    await browser.close()
  }
})
