import { afterAll, expect, test } from 'vitest'
import { cachedSuite } from '../../course/suite/cached-suite'
import { CourseFiles } from '../../course/folder/files'
import { parseHints } from '../../course/markdown/hints'
import { Problems } from '../../course/problems'
import { RunnerPool } from '../../course/suite/runner-pool'
import { shippedCourse, shippedExercises } from './shipped'

const pool = new RunnerPool()
afterAll(() => pool.dispose())

// Hints and test lists come through the cache, which the builds of the browser tests share: each is made once.
test('each variant has 3 hints, 4 visible tests, hidden tests that all give a hint, and 2 wrong solutions', async () => {
  const problems = new Problems()
  const context = { files: new CourseFiles(shippedCourse), problems, attach: () => '', useCache: true }
  const all = shippedExercises().flatMap(({ id, hints, variants }) =>
    variants.map((variant) => ({ id, hints, variant })),
  )
  expect(all).toHaveLength(80)
  await pool.map(all, async ({ id, hints, variant }) => {
    const name = `${id}, ${variant.language.name}`
    const suite = await cachedSuite(pool, variant, problems)
    const [visible = [], hidden = []] = [suite?.visible, suite?.hidden].map((file) =>
      file?.tests.filter(({ skipped }) => !skipped),
    )
    expect.soft(hints && (await parseHints(hints, variant.language.id, context)), name).toHaveLength(3)
    expect.soft(visible.length, name).toBeGreaterThanOrEqual(4)
    expect.soft(hidden, name).not.toEqual([])
    expect
      .soft(
        hidden.filter(({ hint }) => !hint),
        name,
      )
      .toEqual([])
    expect.soft(variant.wrong.length, name).toBeGreaterThanOrEqual(2)
  })
})
