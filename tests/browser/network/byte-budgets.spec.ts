import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { firstKata } from '../courses'
import { expect, test } from '../fixtures'

test.use({ typeChecker: true })

// Each stage is reached while the files of the later ones are held back, and pays for all else that was asked.
const laterStages = [
  /assets\/(workbench|monaco)-/,
  /assets\/(browser-runner|esbuild)-/,
  /assets\/typescript-worker-/,
]

test('each stage of a first visit fits its budget, in brotli bytes', async ({
  page,
  context,
  learner,
  katas,
}) => {
  const gates = laterStages.map((pattern) => {
    let open
    return { pattern, opened: new Promise((resolve) => (open = resolve)), open }
  })
  const served = new Set<string>()
  await context.route(`${katas.url}**`, async (route) => {
    const path = route.request().url().slice(katas.url.length) || 'index.html'
    await gates.find(({ pattern }) => pattern.test(path))?.opened
    served.add(path)
    await route.continue()
  })
  function bytes() {
    const files = [...served].map((path) => join(katas.out, path))
    return files.reduce(
      (total, file) => total + statSync(existsSync(`${file}.br`) ? `${file}.br` : file).size,
      0,
    )
  }

  await page.goto(`${katas.url}#/${firstKata.id}`)
  await expect(learner.button('Afficher un indice')).toBeVisible()
  await page.evaluate(() => document.fonts.ready)
  const statement = bytes()

  gates[0].open()
  await learner.write(firstKata.read('typescript/solution.ts'))
  await expect(page.getByText('Enregistré dans ce navigateur')).toBeVisible()
  const editor = bytes()

  gates[1].open()
  expect(await learner.run()).toBe('passed')
  const verdict = bytes()

  gates[2].open()
  await learner.write('const faux: string = 1')
  await expect(page.locator('.squiggly-error')).toHaveCount(1)
  const typeChecker = bytes() - verdict

  console.log({ statement, editor, verdict, typeChecker })
  expect.soft(statement).toBeLessThanOrEqual(150_000)
  expect.soft(editor).toBeLessThanOrEqual(1_000_000)
  expect.soft(verdict).toBeLessThanOrEqual(4_300_000)
  expect.soft(typeChecker).toBeLessThanOrEqual(1_300_000)
  expect([...served].filter((path) => /python/.test(path))).toEqual([])
})
