import { classroomHost, doubling, firstKata } from '../courses'
import { expect, tablet, test } from '../fixtures'
import { pythonDoubling } from '../varied-course'

test.use({ coldPython: true, rehearsals: true })

const solution = firstKata.read('python/solution.py')
const isPython = (url) => /assets\/python/.test(url)

/** The interpreter's snapshots that the page's origin holds. */
function storedSnapshots(page) {
  return page.evaluate(async () => {
    const { name } = (await indexedDB.databases()).find((database) => database.name.endsWith(':python'))
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    const database = await result(indexedDB.open(name))
    return result(database.transaction('snapshot').objectStore('snapshot').count())
  })
}

test('on a classroom’s plain-HTTP address, Python loads when chosen, has its own statement and draft, earns no second XP and is remembered', async ({
  page,
  learner,
  katas,
}) => {
  const site = katas.url.replace('127.0.0.1', classroomHost)
  const [requested, errors] = [[], []]
  page.on('request', (request) => requested.push(request.url()))
  page.on('pageerror', (error) => errors.push(error.message))
  await learner.open(site, firstKata.id)
  const typescript = firstKata.read('typescript/solution.ts')
  expect(await learner.run(typescript)).toBe('passed')
  expect(requested.filter(isPython)).toEqual([])

  let release
  const released = new Promise((resolve) => (release = resolve))
  await page.route(/python.*\.wasm$/, (route) => released.then(() => route.continue()))
  await learner.button('Python').click()
  await expect(page.getByRole('progressbar', { name: 'Téléchargement de Python' })).toBeVisible()
  release()
  await expect(page.getByRole('tab', { name: 'solution.py' })).toBeVisible()
  await expect(learner.test('Liste vide')).toContainText('lister_outils([])')
  await expect(page.getByRole('article')).toContainText('creer_outil')
  await expect(page.getByRole('article')).not.toContainText('creerOutil')
  await page.getByRole('textbox', { name: /solution\.py/ }).waitFor({ state: 'attached' })
  expect(await learner.code()).toBe(firstKata.read('python/starter.py'))
  expect(await learner.run()).toBe('failed')
  await expect(page.getByRole('progressbar', { name: 'Téléchargement de Python' })).toBeHidden()
  await expect(learner.test('Créer un outil complet')).toContainText('NotImplementedError')

  expect(await learner.run(firstKata.read('python/wrong/supprime_la_fonction.py'))).toBe('failed')
  await expect(learner.verdict).toHaveText('4 tests réussis sur 5')
  expect(await learner.run(solution)).toBe('passed')
  await expect(learner.verdict).toContainText('Bravo !')
  await expect(learner.xp).toHaveText('10 XP')
  expect(await storedSnapshots(page)).toBe(1)

  const beforeReload = requested.length
  await page.reload()
  await expect(learner.button('Python')).toHaveAttribute('aria-pressed', 'true')
  expect(await learner.code()).toBe(solution)
  expect(await learner.run()).toBe('passed')
  expect(requested.slice(beforeReload).filter((url) => /esbuild|typescript-worker/.test(url))).toEqual([])
  await learner.choose('TypeScript')
  expect(await learner.code()).toBe(typescript)
  expect(await learner.run()).toBe('passed')
  expect(requested.filter((url) => url.startsWith('http') && !url.startsWith(site))).toEqual([])
  expect(errors).toEqual([])
})

test.describe('on a tablet', () => {
  test.use(tablet)

  // The exercise allows one second a test, and Python's first start takes more.
  test('Python starts after a failed download and where storage is refused, outside the time limit', async ({
    page,
    learner,
    varied,
  }) => {
    await page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException('Refused', 'SecurityError')
      }
    })
    for (const file of [/python-core/, /python-library/]) await page.route(file, (route) => route.abort())
    await learner.open(varied.url, `${doubling.id}?lang=python`)
    expect(await learner.run(pythonDoubling)).toBeNull()
    await page.unroute(/python-core/)
    expect(await learner.run()).toBe('passed')

    // The snapshot does not hold this module. Code cannot tell that the library is late, and gets no verdict without it.
    const importing = `try:\n    import colorsys\nexcept BaseException:\n    raise SystemExit\n${pythonDoubling}`
    expect(await learner.run(importing)).toBeNull()
    await page.unroute(/python-library/)
    expect(await learner.run()).toBe('passed')
  })
})
