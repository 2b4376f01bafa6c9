import { afterAll, describe, expect, test } from 'vitest'
import { dialect } from '../../course/markdown/dialect'
import { RunnerPool } from '../../course/suite/runner-pool'
import { shippedExercises, visibleSuite } from './shipped'

const languages = [
  { id: 'typescript', fence: 'ts', claim: /\/\/ →(?: (.*))?$/gm },
  { id: 'python', fence: 'python', claim: /# →(?: (.*))?$/gm },
] as const

describe.each(languages)('pasted into « Essayer » in $id', ({ id, fence, claim }) => {
  const pool = new RunnerPool()
  afterAll(() => pool.dispose())

  test.for(shippedExercises())(
    'the examples of $id print what they claim',
    async ({ statement, variants }) => {
      const variant = variants.find(({ language }) => language.id === id)
      const suite = await visibleSuite(pool, variant)
      const examples = dialect.parse(statement.text, {}).filter(({ info }) => info === `${fence} exemple`)
      expect(examples, `no "${fence} exemple" block`).not.toHaveLength(0)
      for (const { content } of examples) {
        const claimed = [...content.matchAll(claim)].map(([, text = '']) => `${text}\n`).join('')
        expect(claimed, 'an example claims no output').not.toBe('')
        const { output, problem } = await pool.use(id, (runner) =>
          runner.evaluate(suite, variant.reference, content),
        )
        expect(problem ?? output?.text).toBe(claimed)
      }
    },
  )
})
