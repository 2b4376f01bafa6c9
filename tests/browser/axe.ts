import AxeBuilder from '@axe-core/playwright'
import { expect } from './fixtures'

export async function expectNoViolationIn(page, colorScheme: 'light' | 'dark', part = 'html') {
  await page.emulateMedia({ colorScheme })
  await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme)
  // The sandbox's frame shows nothing, and lets no script of axe's in.
  const { violations } = await new AxeBuilder({ page })
    .include(part)
    .setLegacyMode()
    .options({ iframes: false, rules: { 'target-size': { enabled: true } } })
    .analyze()
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  )
  expect.soft(found).toEqual([])
}

export async function expectNoViolation(page) {
  for (const colorScheme of ['light', 'dark'] as const) await expectNoViolationIn(page, colorScheme)
}
