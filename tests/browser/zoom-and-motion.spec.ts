import { doubling, firstKata } from './courses'
import { expect, test } from './fixtures'

const overflowing = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('html, header, main, .pane, .dialog-body')]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => `${element.tagName}.${element.className}`),
  )

// What a 1280 × 720 window leaves a page at 200 %, and the narrowest width of WCAG's reflow.
for (const [zoom, viewport] of Object.entries({
  '200 % zoom': { width: 640, height: 360 },
  '320 px': { width: 320, height: 568 },
})) {
  test(`at ${zoom} every screen is usable, and none scrolls sideways`, async ({ page, learner, katas }) => {
    await page.setViewportSize(viewport)
    await page.goto(katas.url)
    const link = page.getByRole('link', { name: 'Tool use : définir des outils' })
    await link.waitFor()
    expect.soft(await overflowing(page)).toEqual([])
    await link.click()
    await learner.button('Afficher un indice').click()
    expect.soft(await overflowing(page)).toEqual([])
    await page.getByRole('tab', { name: 'Code' }).click()
    await learner.write(firstKata.read('typescript/solution.ts'))
    expect((await page.getByRole('tabpanel', { name: 'solution.ts' }).boundingBox()).height).toBeGreaterThan(
      100,
    )
    expect(await learner.run()).toBe('passed')
    await expect(learner.verdict).toBeInViewport({ ratio: 1 })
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

test('a success moves on screen, unless reduced motion is asked for', async ({ page, learner, small }) => {
  const moving = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('#root *')]
        .flatMap((element) => ['', '::before', '::after'].map((part) => getComputedStyle(element, part)))
        .some((style) => parseFloat(style.animationDuration) + parseFloat(style.transitionDuration) > 0),
    )
  await learner.open(small.url, doubling.id)
  await learner.run(doubling.solution)
  expect(await moving()).toBe(true)
  await page.emulateMedia({ reducedMotion: 'reduce' })
  expect(await moving()).toBe(false)
})
