import { hasFrenchLocale } from '../../french'
import { webkitPath } from '../../webkit'
import { firstKata } from '../courses'
import { expect, test } from '../fixtures'
import { codeMirrorText } from '../learner'
import { idleTypeCheckers } from '../lighter-page'
import { keys, openWebKit, type WebKitPage } from './webkit-driver'

test.skip(
  !(webkitPath() && hasFrenchLocale) && !process.env.CI,
  'Install webkit2gtk-driver, xvfb and locales',
)

function learnerIn(page: WebKitPage) {
  const text = () => page.evaluate(() => document.body.innerText)
  const results = () =>
    page.evaluate(() => ({ ...document.querySelector<HTMLElement>('[data-runs]')!.dataset }))
  return {
    sees: (words: RegExp) => expect.poll(text, { timeout: 60_000 }).toMatch(words),
    click: (name: string) => page.click(`//button[contains(., "${name}") or @title="${name}"]`),
    code: () => page.evaluate(codeMirrorText),
    underline: () =>
      page.evaluate(() => {
        const marked = document.querySelector('.cm-lintRange-error')
        return marked && getComputedStyle(marked).textDecorationLine
      }),
    async write(source: string) {
      await page.click('//div[@role="textbox"]')
      await page.press(keys.control, 'a')
      await page.evaluate((pasted) => document.execCommand('insertText', false, pasted), source)
      await expect.poll(() => page.evaluate(codeMirrorText)).toBe(source)
    },
    async run() {
      const { runs } = await results()
      await page.press(keys.control, keys.enter)
      await expect.poll(async () => (await results()).runs, { timeout: 90_000 }).not.toBe(runs)
      return (await results()).status
    },
  }
}

test('in WebKit the first kata is solved in both languages, with both editors at work, and kept for offline', async ({
  katas,
}) => {
  test.slow()
  const page = await openWebKit()
  try {
    const learner = learnerIn(page)
    await page.goto(`${katas.url}#/${firstKata.id}`)
    await learner.sees(/export\sfunction/)
    await page.click('//div[@data-uri]')
    await page.press(keys.control, keys.home)
    await page.press(keys.enter)
    expect(await learner.run()).toBe('failed')

    await learner.click('Éditeur simple')
    await expect.poll(learner.code).toBe(`\n${firstKata.read('typescript/starter.ts')}`)
    await learner.write(`${firstKata.read('typescript/solution.ts')}const faux: string = 1`)
    await expect.poll(learner.underline, { timeout: 60_000 }).toBe('underline')
    await learner.write(firstKata.read('typescript/solution.ts'))
    expect(await learner.run()).toBe('passed')
    await learner.sees(/Bravo\s!/)

    await learner.sees(/Prêt hors ligne/)
    await page.evaluate(idleTypeCheckers)
    await learner.click('Python')
    await expect.poll(learner.code).toBe(firstKata.read('python/starter.py'))
    await learner.write(firstKata.read('python/wrong/supprime_la_fonction.py'))
    expect(await learner.run()).toBe('failed')
    await learner.write(firstKata.read('python/solution.py'))
    await page.reload()
    await page.evaluate(idleTypeCheckers)
    await expect.poll(learner.code).toBe(firstKata.read('python/solution.py'))
    expect(await learner.run()).toBe('passed')

    await page.click('//a[@title="Ton profil"]')
    await learner.sees(/10\sXP[^]*4\stentatives/)
    await learner.sees(/Prêt en TypeScript et Python/)
  } finally {
    await page.close()
  }
})
