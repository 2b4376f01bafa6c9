import { expectNoViolation } from '../axe'
import { doubling, firstKata } from '../courses'
import { expect, tablet, test } from '../fixtures'

const overflowing = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('html, header, main, .pane, .dialog-body')]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => `${element.tagName}.${element.className}`),
  )

const moving = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('#root *')]
      .flatMap((element) => ['', '::before', '::after'].map((part) => getComputedStyle(element, part)))
      .some((style) => parseFloat(style.animationDuration) + parseFloat(style.transitionDuration) > 0),
  )

const solution = firstKata.read('typescript/solution.ts')

// What a 1280 × 720 window leaves a page at 200 %, and the narrowest width of WCAG's reflow.
const viewports = { '200 % zoom': { width: 640, height: 360 }, '320 px': { width: 320, height: 568 } }

test('in a small window the kata is solved through tabs, and no screen scrolls sideways', async ({
  page,
  learner,
  katas,
}) => {
  for (const [zoom, viewport] of Object.entries(viewports)) {
    await test.step(`at ${zoom}`, async () => {
      await page.setViewportSize(viewport)
      await page.goto(`${katas.url}#/`)
      const link = page.getByRole('link', { name: 'Tool use : définir des outils' })
      await link.waitFor()
      expect.soft(await overflowing(page)).toEqual([])
      await link.click()
      await learner.button('Afficher un indice').click()
      expect.soft(await overflowing(page)).toEqual([])
      await page.getByRole('tab', { name: 'Code' }).click()
      await learner.write(solution)
      expect(
        (await page.getByRole('tabpanel', { name: 'solution.ts' }).boundingBox()).height,
      ).toBeGreaterThan(100)
      expect(await learner.run()).toBe('passed')
      await expect(learner.verdict).toContainText('Bravo !')
      await expect(learner.verdict).toBeInViewport({ ratio: 1 })
      await expect(learner.button('Lancer les tests')).toBeInViewport({ ratio: 1 })
      expect.soft(await overflowing(page)).toEqual([])
      await page.getByRole('tab', { name: 'Code' }).click()
      await learner.button('Historique').click()
      expect.soft(await overflowing(page)).toEqual([])
      await learner.button('Restaurer cette version').click()
      await page.getByRole('link', { name: /^Ton profil/ }).click()
      await learner.button('Importer un fichier').waitFor()
      expect.soft(await overflowing(page)).toEqual([])
    })
  }

  await page.goBack()
  await page.getByRole('tab', { name: 'Énoncé' }).click()
  await expectNoViolation(page)
  await page.setViewportSize({ width: 1200, height: 800 })
  await expect(page.getByRole('separator')).toHaveCount(2)
  expect(await learner.code()).toBe(solution)
})

test.describe('on a tablet', () => {
  test.use({ ...tablet, reducedMotion: 'no-preference' })

  test('a success moves on screen, unless reduced motion is asked for', async ({ page, learner, small }) => {
    await learner.open(small.url, doubling.id)
    await learner.run(doubling.solution)
    expect(await moving(page)).toBe(true)
    await page.emulateMedia({ reducedMotion: 'reduce' })
    expect(await moving(page)).toBe(false)
  })
})
