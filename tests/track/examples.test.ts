import { afterAll, describe, expect, test } from 'vitest'
import { createLocalRunner } from '../../course/local-runner'
import { dialect } from '../../course/markdown/dialect'
import { collected } from '../runner/sandboxes'
import { shippedExercises } from './shipped'

const languages = [
  { id: 'typescript', fence: 'ts', claim: /\/\/ →(?: (.*))?$/gm },
  { id: 'python', fence: 'python', claim: /# →(?: (.*))?$/gm },
] as const

describe.each(languages)('pasted into « Essayer » in $id', ({ id, fence, claim }) => {
  const runner = createLocalRunner(id, { trusted: true })
  afterAll(() => runner.dispose())

  test.for(shippedExercises())(
    'the examples of $id print what they claim',
    async ({ statement, variants }) => {
      const variant = variants.find(({ language }) => language.id === id)
      const suite = await collected(runner, { ...variant.suite, hidden: undefined }, variant.reference)
      const examples = dialect.parse(statement.text, {}).filter(({ info }) => info === `${fence} exemple`)
      expect(examples, `no "${fence} exemple" block`).not.toHaveLength(0)
      for (const { content } of examples) {
        const claimed = [...content.matchAll(claim)].map(([, text = '']) => `${text}\n`).join('')
        expect(claimed, 'an example claims no output').not.toBe('')
        const { output, problem } = await runner.evaluate(suite, variant.reference, content)
        expect(problem ?? output?.text).toBe(claimed)
      }
    },
  )
})
