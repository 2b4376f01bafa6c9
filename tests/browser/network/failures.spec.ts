import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { doubling } from '../courses'
import { expect, tablet, test } from '../fixtures'

test.use(tablet)

function variantUrl(site) {
  const { tracks } = JSON.parse(readFileSync(join(site.out, 'course.json'), 'utf8'))
  return tracks[0].exercises[0].variants.typescript
}

const downloads = [
  { part: 'the catalog', url: () => 'course.json', says: 'Le cours n’a pas pu' },
  { part: 'the exercise', url: variantUrl, says: 'L’exercice n’a pas pu' },
  { part: 'the panes', url: () => 'assets/workbench-*.js', says: 'L’éditeur n’a pas pu' },
]

// tests/session/ does the same without the hidden tests.
const runParts = [
  { part: 'the runner', url: () => 'assets/browser-runner-*.js' },
  { part: 'the compiler', url: () => 'assets/esbuild-*.wasm' },
]

test('each failed download is said, and a retry goes on to the next', async ({
  page,
  context,
  learner,
  small,
}) => {
  for (const { url } of [...downloads, ...runParts])
    await context.route(small.url + url(small), (route) => route.abort())
  async function retry(url: string) {
    await context.unroute(small.url + url)
    await learner.button('Réessayer').click()
  }
  await page.goto(`${small.url}#/${doubling.id}`)

  for (const { part, url, says } of downloads) {
    await test.step(`without ${part} there is no editor`, async () => {
      await expect(page.getByRole('alert').filter({ hasText: says })).toBeVisible()
      await expect(learner.editor).toHaveCount(0)
      await retry(url(small))
    })
  }
  expect(await learner.code()).toBe(doubling.starter)

  expect(await learner.run(doubling.solution)).toBeNull()
  for (const { part, url } of runParts) {
    await test.step(`without ${part} there is no verdict and no attempt`, async () => {
      await expect(learner.results.getByRole('alert')).toContainText('Les tests n’ont pas pu être lancés')
      await expect(learner.xp).toHaveText('0 XP')
      await learner.button('Historique').click()
      await expect(page.getByRole('dialog')).toContainText('Rien pour l’instant')
      await learner.button('Fermer').click()
      await retry(url())
    })
  }
  await expect(learner.verdict).toContainText('Bravo !')
})

test('refused storage is said, nothing claims to be saved, and the exercise still works', async ({
  page,
  learner,
  small,
}) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError')
        },
      })
    }
  })
  await learner.open(small.url, doubling.id)
  await expect(page.getByText('Ce navigateur refuse l’accès à son stockage')).toBeVisible()
  expect(await learner.run(doubling.solution)).toBe('passed')
  await expect(page.getByText('Non enregistré', { exact: true })).toBeVisible()
})

test('full storage is said, and a retry saves what was waiting', async ({ page, learner, small }) => {
  const devtools = await page.context().newCDPSession(page)
  const origin = new URL(small.url).origin
  await page.goto(`${small.url}icon.svg`)
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 })
  await learner.open(small.url, doubling.id)
  await learner.write('// précieux')
  await expect(page.getByText('Le stockage de ce navigateur est plein')).toBeVisible()
  await expect(page.getByText('Non enregistré', { exact: true })).toBeVisible()

  // A page that has just opened tries once, and then plans no other write: only the retry can save.
  await page.reload()
  await expect(page.getByText('Le stockage de ce navigateur est plein')).toBeVisible()

  await devtools.send('Storage.overrideQuotaForOrigin', { origin })
  await learner.button('Réessayer').click()
  await expect(page.getByText('Enregistré dans ce navigateur')).toBeVisible()
  await page.evaluate(() => localStorage.clear())
  await page.reload()
  expect(await learner.code()).toBe('// précieux')
})
