import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { buildCourse, type BuiltExercise, exercisesOf } from '../../course/built/built-course'
import { dialects } from '../../course/markdown/syntax/dialect'
import { pool } from '../shared-runners'
import { firstKataId, shippedCourse, shippedExercises } from './shipped'

let variants: BuiltExercise['variants']

// Through the cache, which the builds of the browser tests share: each reference runs once.
beforeAll(async () => {
  const course = await buildCourse(shippedCourse, pool, { drafts: true })
  variants = exercisesOf(course).flatMap((exercise) => exercise.variants)
})

test('each variant has 3 hints, 4 visible tests, hidden tests that all give a hint, and 2 wrong solutions', () => {
  expect(variants.length).toBeGreaterThanOrEqual(103)
  for (const { exercise, language, hints, suite, wrong } of variants) {
    const name = `${exercise}, ${language}`
    const [visible = [], hidden = []] = [suite.visible, suite.hidden].map((file) =>
      file?.tests.filter(({ skipped }) => !skipped),
    )
    const hintless = hidden.filter(({ hint }) => !hint)
    expect.soft(hints, name).toHaveLength(3)
    expect.soft(visible.length, name).toBeGreaterThanOrEqual(4)
    expect.soft(hidden, name).not.toEqual([])
    expect.soft(hintless, name).toEqual([])
    expect.soft(wrong.length, name).toBeGreaterThanOrEqual(2)
  }
})

const exercises = shippedExercises()

describe.each([
  { language: 'typescript', fence: 'ts', claim: /\/\/ →(?: (.*))?$/gm },
  { language: 'python', fence: 'python', claim: /# →(?: (.*))?$/gm },
] as const)('pasted into « Essayer » in $language', ({ language, fence, claim }) => {
  const written = exercises.filter((one) => one.variants.some((variant) => variant.language.id === language))

  test.for(written)('the examples of $id print what they claim', async ({ id, statement }) => {
    const { suite, reference } = variants.find(
      (variant) => variant.exercise === id && variant.language === language,
    )
    const examples = dialects.text.parse(statement.text, {}).filter(({ info }) => info === `${fence} exemple`)
    expect(examples, `no "${fence} exemple" block`).not.toHaveLength(0)
    for (const { content } of examples) {
      const claimed = [...content.matchAll(claim)].map(([, text = '']) => `${text}\n`).join('')
      expect(claimed, 'an example claims no output').not.toBe('')
      const { output, problem } = await pool.use(language, (runner) =>
        runner.evaluate({ ...suite, hidden: undefined }, reference, content),
      )
      expect(problem ?? output?.text).toBe(claimed)
    }
  })
})

test('each example of a lesson runs, and prints the same in both languages', async () => {
  const track = join(shippedCourse, 'ai-engineering')
  const blocks = readdirSync(track)
    .filter((name) => /^\d/.test(name))
    .flatMap((name) => dialects.text.parse(readFileSync(join(track, name, 'README.md'), 'utf8'), {}))
    .filter(({ content }) => !/\b(input|prompt|random)\(/.test(content))
  async function outputs(language: 'typescript' | 'python', fence: string) {
    const { suite, reference } = variants.find(
      (one) => one.exercise === firstKataId && one.language === language,
    )
    const printed = []
    for (const { content } of blocks.filter(({ info }) => info === `${fence} run`)) {
      const { output, problem } = await pool.use(language, (runner) =>
        runner.evaluate({ ...suite, hidden: undefined }, reference, content),
      )
      expect(problem, content).toBeUndefined()
      printed.push(output.text)
    }
    return printed
  }
  const printed = await outputs('typescript', 'ts')
  expect(printed.length).toBeGreaterThan(10)
  expect(await outputs('python', 'python')).toEqual(printed)
})
