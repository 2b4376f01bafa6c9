import { beforeAll, describe, expect, it } from 'vitest'
import type { Execution } from '../../../runner/execution/execution'
import { shippedLanguages } from '../../track/shipped'
import type { Runner } from '../../../runner/runner'
import { emptySuite } from '../../../runner/suite'
import type { Problem } from '../../../runner/verdict/problem'
import { chromiumSpeaksFrench } from '../../chromium'
import { runTimeMistakes } from '../../feedback/typescript-mistakes'
import { firefoxCommand, firefoxPath } from '../../firefox'
import { hasFrenchLocale, inFrance } from '../../french'
import { webkitCommand, webkitPath } from '../../webkit'
import { parityFiles } from '../parity-files'
import { chromiumCommand, evaluateUnattended } from '../runner-page'
import { school, workOf as queryOf } from '../sql/school'
import { sourcesOf, workOf } from '../typescript/kata'
import { localRunner } from '../../shared-runners'

type Collection = Awaited<ReturnType<Runner['collect']>>

const files = shippedLanguages.flatMap((language) => Object.entries(parityFiles(language)))

/** Messages are left out, since each engine words its errors in its own way. */
function lines(collection: Collection): string[] {
  if (collection.status !== 'collected') return [JSON.stringify(collection)]
  return collection.verdict.tests.map(({ title, status, problem, attachments }) =>
    [title, status, problem?.code, JSON.stringify(attachments)].filter(Boolean).join(': '),
  )
}

const inProcess: Record<string, Collection> = {}
beforeAll(async () => {
  for (const language of shippedLanguages) {
    const runner = localRunner(language)
    for (const [path, { sources, solution }] of Object.entries(parityFiles(language)))
      inProcess[path] = await runner.collect(sources, solution)
  }
  const runner = localRunner('sql')
  inProcess.sql = await runner.collect(...query)
})

/** One function a line, each of which fails when it is called. */
const faulty = [
  ...runTimeMistakes.map(([body]) => body).filter((body) => !body.includes('fetch(')),
  'return n > 0 ? prompt() : 0',
  'const again = () => again(); again()',
  'return notAFunction(n)',
]
const faultyWork = {
  'solution.ts': `${faulty.map((body, index) => `export function f${index}(n) { ${body} }`).join('\n')}
    import { notAFunction } from './other'`,
  'other.ts': 'export const notAFunction = 1',
}
const faultyCalls = sourcesOf(`import { test } from 'vitest'\nimport * as all from './solution'
  for (let index = 0; index < ${faulty.length}; index++) test('it', () => all['f' + index](1))`)

const asking =
  workOf(`const drawn = () => [Math.random(), crypto.randomUUID(), Date.now(), performance.now()].join()
  await new Promise((resolve) => setTimeout(resolve, 20))
  console.log(drawn())
  for (let tries = 0; tries < 9; tries++) try { console.log(prompt('Nom ?')); break } catch { console.log('caught') }
  setTimeout(() => null.a)`)

const query = [
  school(),
  queryOf(`SELECT nom, sqrt(note), datetime(0, 'unixepoch', 'localtime'), 1${' + 1'.repeat(500)}
    FROM eleve ORDER BY note LIMIT 3`),
] as const

const script = `
  function settings() {
    const { locale, timeZone } = Intl.DateTimeFormat().resolvedOptions()
    // A French Chromium says "fr" alone, which stands for France's.
    const { language, region } = new Intl.Locale(locale).maximize()
    return { locale: language + '-' + region, timeZone }
  }
  const worker = new Worker(URL.createObjectURL(new Blob([\`postMessage((\${settings})())\`], { type: 'text/javascript' })))
  const inWorker = await new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)))
  const runners = {}, collections = {}
  for (const [path, { sources, solution }] of ${JSON.stringify(files)}) {
    const { language } = sources
    runners[language] ??= createBrowserRunner({ language, storageName: 'test' })
    collections[path] = await runners[language].collect(sources, solution)
  }
  const { verdict } = await runners.typescript.collect(...${JSON.stringify([faultyCalls, faultyWork])})
  const problems = verdict.tests.map((test) => test.problem)
  const program = ${JSON.stringify([emptySuite('typescript'), asking])}
  const asked = await runners.typescript.execute(...program)
  const replay = { ...asked.replay, answers: [{ kind: 'line', text: 'Zoé' }] }
  const executions = [asked, await runners.typescript.execute(...program, { replay })]
  const sql = await createBrowserRunner({ language: 'sql', storageName: 'test' }).collect(...${JSON.stringify(query)})
  export default { settings: [settings(), inWorker], collections, problems, executions, sql }`

const browsers = [
  { name: 'Chromium', found: chromiumSpeaksFrench(), command: chromiumCommand },
  { name: 'Firefox', found: firefoxPath(), command: firefoxCommand },
  { name: 'WebKit', found: webkitPath(), command: webkitCommand },
]

for (const { name, found, command } of browsers) {
  describe.skipIf(!found || !hasFrenchLocale)(`${name}, on a French machine`, () => {
    let page: {
      settings: object[]
      collections: Record<string, Collection>
      problems: Problem[]
      executions: Execution[]
      sql: Collection
    }
    beforeAll(async () => {
      page = await evaluateUnattended(script, undefined, async (profile) => inFrance(await command(profile)))
    }, 240_000)

    it('has its page and its workers in fr-FR and Europe/Paris', () => {
      const french = { locale: 'fr-FR', timeZone: 'Europe/Paris' }
      expect(page.settings).toEqual([french, french])
    })

    it('gives each run-time error its line, and shows nothing of the compiled code', () => {
      const places = page.problems.map(({ trace }, index) => [
        faulty[index],
        trace?.[0]?.file,
        trace?.[0]?.line,
      ])
      expect(places).toEqual(faulty.map((body, index) => [body, 'solution.ts', index + 1]))
      expect(page.problems.slice(-3).map(({ code }) => code)).toEqual(['input', 'recursion', 'exception'])
      expect(page.problems.map(({ message }) => message).join()).not.toContain('__etabli')
    })

    it('replays a program up to its question, and goes on with the answer', () => {
      const [before, after] = page.executions.map(({ transcript }) =>
        transcript.map(({ text }) => text).join(''),
      )
      expect(before).toMatch(/^0\.\d+,.*\nNom \? $/)
      expect(after).toBe(`${before}Zoé\nZoé\n`)
      expect(page.executions[1]).toMatchObject({ problem: { code: 'exception', trace: [{ line: 5 }] } })
    })

    it('gets the same rows and ties from SQLite as the process sandbox', () => {
      expect(page.sql).toMatchObject({ verdict: { status: 'passed' } })
      expect(page.sql.suite.visible.tests).toEqual(inProcess.sql.suite.visible.tests)
    })

    it.for(files.map(([path]) => path))('agrees with the process sandbox on each test of %s', (path) => {
      expect(inProcess[path]).toMatchObject({ status: 'collected' })
      expect(lines(page.collections[path]!)).toEqual(lines(inProcess[path]!))
    })
  })
}
