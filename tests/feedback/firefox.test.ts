import { expect, it } from 'vitest'
import { diagnosisOf } from '../../app/features/feedback/diagnosis'
import { feedbackLanguage as language } from '../../app/features/feedback/typescript/typescript-feedback'
import { firefoxCommand, firefoxPath } from '../firefox'
import { evaluateUnattended } from '../runner/runner-page'
import { sourcesOf, workOf } from '../runner/typescript/kata'
import { holdsOneOf } from './diagnosing'
import { runTimeMistakes } from './typescript-mistakes'

it.skipIf(!firefoxPath())('Firefox’s wordings of run-time errors get their explanations', async () => {
  const source = runTimeMistakes.map(([body], index) => `export function f${index}(n) { ${body} }`).join('\n')
  const tests = `import { test } from 'vitest'\nimport * as all from './solution'
    for (let index = 0; index < ${runTimeMistakes.length}; index++) test('it', () => all['f' + index](1))`
  const problems = await evaluateUnattended(
    `const runner = createBrowserRunner({ language: 'typescript', storageName: 'test' })
    const { verdict } = await runner.collect(...${JSON.stringify([sourcesOf(tests), workOf(source)])})
    export default verdict.tests.map((test) => test.problem)`,
    undefined,
    firefoxCommand,
  )
  expect(problems.map(({ message }) => message).join()).toContain("can't access property")
  const scene = { language, work: workOf(source), starter: {}, files: {} }
  runTimeMistakes.forEach(([, words], index) => {
    const { message } = problems[index]
    expect.soft(diagnosisOf(problems[index], scene)?.text ?? message, message).toMatch(holdsOneOf(words))
  })
})
