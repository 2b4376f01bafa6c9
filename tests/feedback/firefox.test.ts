import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { diagnosisOf } from '../../app/feedback/diagnosis'
import { feedbackLanguage as language } from '../../app/feedback/typescript/typescript-feedback'
import { firefoxPath } from '../firefox'
import { evaluateUnattended } from '../runner/runner-page'
import { sourcesOf } from '../runner/typescript-kata'
import { holdsOneOf } from './diagnosing'
import { runTimeMistakes } from './typescript-mistakes'

const firefox = firefoxPath()

/** Keeps Firefox to the test's own server: it may look up no name, and has no proxy to do so for it. */
const preferences = {
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
}

function command(profile) {
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${value});`)
  writeFileSync(join(profile, 'user.js'), lines.join('\n'))
  return [firefox, '--headless', '--no-remote', '--profile', profile]
}

it.skipIf(!firefox)('Firefox’s wordings of run-time errors get their explanations', async () => {
  const source = runTimeMistakes.map(([body], index) => `export function f${index}(n) { ${body} }`).join('\n')
  const tests = `import { test } from 'vitest'\nimport * as all from './solution'
    for (let index = 0; index < ${runTimeMistakes.length}; index++) test('it', () => all['f' + index](1))`
  const problems = await evaluateUnattended(
    `const runner = createBrowserRunner({ language: 'typescript', storageName: 'test' })
    const { verdict } = await runner.collect(...${JSON.stringify([sourcesOf(tests), source])})
    export default verdict.tests.map((test) => test.problem)`,
    undefined,
    command,
  )
  expect(problems.map(({ message }) => message).join()).toContain("can't access property")
  const scene = { language, file: 'solution.ts', source, starter: '', files: {} }
  runTimeMistakes.forEach(([, words], index) => {
    const { message } = problems[index]
    expect.soft(diagnosisOf(problems[index], scene)?.text ?? message, message).toMatch(holdsOneOf(words))
  })
})
