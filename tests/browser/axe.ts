import AxeBuilder from '@axe-core/playwright'
import { expect } from './fixtures'

type ColorScheme = 'light' | 'dark'

const allRules = { rules: { 'target-size': { enabled: true } } }
const colorRules = { runOnly: ['color-contrast', 'link-in-text-block'] }

export async function expectNoViolationIn(
  page,
  colorScheme: ColorScheme,
  part = 'html',
  rules: object = allRules,
) {
  await page.emulateMedia({ colorScheme })
  await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme)
  // Sending axe's script to the page takes longer than an analysis, so it is sent once.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? 'undefined' : undefined
  // The sandbox's frame shows nothing, and lets no script of axe's in.
  const { violations } = await new AxeBuilder({ page, axeSource })
    .include(part)
    .setLegacyMode()
    .options({ iframes: false, resultTypes: ['violations'], ...rules })
    .analyze()
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  )
  expect.soft(found).toEqual([])
}

/** The themes differ by their colors alone. */
export async function expectNoViolation(page) {
  await expectNoViolationIn(page, 'light')
  await expectNoViolationIn(page, 'dark', 'html', colorRules)
}
