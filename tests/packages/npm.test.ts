import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest'
import { exercisesOf } from '../../course/built/built-course'
import { checkCourse } from '../../course/check/check-course'
import { CourseFiles } from '../../course/folder/files'
import { loadPackages } from '../../course/packages/npm/load-packages'
import { Problems } from '../../course/problems'
import { publishCourse } from '../../course/site/publish-course'
import { answered } from '../../runner/execution/execution'
import { heldAsset } from '../../runner/node/held-assets'
import { assetUrl } from '../../runner/packages'
import { emptySuite } from '../../runner/suite'
import { problemText } from '../../runner/verdict/problem-text'
import { valueText } from '../../runner/verdict/value-text'
import { folderWith, type Tree, writeTree } from '../cli/command'
import { course, doubling, exercise, testFile, under } from '../cli/courses'
import { built } from '../cli/publishing'
import { localRunner, pool } from '../shared-runners'
import { startRegistry } from './npm-registry'

const folder = mkdtempSync(join(tmpdir(), 'etabli-npm-'))
const root = join(folder, 'exercises')
const scriptMark = join(folder, 'script-ran')

const madeUp = {
  outils: {
    manifest: {
      dependencies: { zod: '*' },
      license: 'MIT',
      scripts: { postinstall: `touch ${scriptMark}` },
      browser: { './machine.js': './web.js' },
    },
    files: {
      LICENSE: 'Keep this notice. */',
      'index.js': `const { random } = Math
        try { require('fs') } catch {}
        module.exports = { ZodError: require('zod').ZodError, host: require('./machine.js'), draw: () => random(),
          same: (a, b) => a === b, set: (holder, key, value) => { holder[key] = value } }`,
      'machine.js': "module.exports = require('os').hostname()",
      'web.js': "module.exports = 'web'",
      'disque.mjs': "import { readFileSync } from 'node:fs'\nexport const read = readFileSync",
      'natif.js': "module.exports = require('./build/addon.node')",
      'fenetre.js': 'module.exports = document.title',
      'polyfill.js':
        "Object.defineProperty(Array.prototype, 'includes', { value(x) { return this.indexOf(x) >= 0 } })",
    },
  },
  '@types/outils': {
    files: {
      'index.d.ts': `export const ZodError: Function, host: string
        export function draw(): number
        export function same(a: number, b: number): boolean`,
      'unused.d.ts': 'export {}',
    },
  },
  arbitre: {
    manifest: { type: 'module' },
    files: { 'index.js': 'export const rules = { triple: await 6 }' },
  },
  lourd: { files: { 'index.js': `module.exports = '${'x'.repeat(5_100_000)}'` } },
}

const modules = [
  'zod',
  'zod/mini',
  ...['', '/disque.mjs', '/natif', '/fenetre', '/polyfill'].map((end) => `outils${end}`),
]
/** Has the exercise bundle every module, and imports none. */
const bundled = `import '../../lib/modules'\n`
const imports = `${bundled}import { z } from 'zod'\n`
const right = doubling('z.number().parse(n) * 2', imports)

const kata = (name: string, changes: Tree = {}) =>
  exercise(name, {
    'typescript/solution.ts': right,
    'typescript/visible.test.ts': testFile(
      "import { ZodError } from 'zod'\nimport { same } from 'outils'",
      "test('Deux', () => expect(same(double(2), 4)).toBe(true))",
      "test('Texte', () => expect(() => double('2' as never)).toThrow(ZodError))",
    ),
    'typescript/hidden.test.ts': testFile(
      "import { rules } from 'arbitre'\n// hint: Trois.",
      "test('Trois', () => expect(double(3)).toBe(rules.triple))",
    ),
    ...changes,
  })

const runner = localRunner('typescript')
let registry: Awaited<ReturnType<typeof startRegistry>>
let report: Awaited<ReturnType<typeof checkCourse>>
let sound: Awaited<ReturnType<typeof built>>

function useRegistry() {
  const environment = { ...registry.environment, ETABLI_CACHE: join(folder, 'cache') }
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value)
}

const suite = () => exercisesOf(sound)[0]!.variants[0]!.suite
const run = (source: string) => runner.run(suite(), { 'solution.ts': source }, { grading: true })
const said = ({ path, line, message }) =>
  `${path.split('/').at(-1)}:${line} ${message.replaceAll('\u00A0', ' ')}`

async function refusal(source: string) {
  const verdict = await run(source)
  const problem = 'problem' in verdict ? verdict.problem : undefined
  return said({ path: '', ...problem?.trace?.[0], message: problemText(problem!) } as never)
}

beforeAll(async () => {
  registry = await startRegistry(madeUp)
  useRegistry()
  const dependencies = { zod: '*', outils: '^1.0.0', arbitre: '1', lourd: '1' }
  writeTree(folder, {
    ...course(
      kata('a', { 'cases/visible/appels.ts': 'double(5)\ndouble(null)\n' }),
      kata('b', { 'typescript/solution.ts': `${right}import 'outils/disque.mjs'\n` }),
      kata('c', {
        'typescript/starter.ts': `${doubling('n')}import { z } from 'zod'\nimport { same } from 'outils'\nexport const f = () => same(z.string().parse(''), 1)\n`,
      }),
      exercise('d'),
    ),
    'exercises/piste/lib/modules.ts': `export const all = () => [${modules.map((name) => `import('${name}')`)}]\n`,
    'exercises/package.json': JSON.stringify({ dependencies, devDependencies: { '@types/outils': '1' } }),
  })
  report = await checkCourse(pool, { course: root }, { languages: ['typescript'] })
  for (const name of ['b', 'c']) rmSync(join(root, 'piste', name), { recursive: true })
  registry.unplugged = true
  rmSync(registry.environment.npm_config_cache, { recursive: true })
  sound = await built(pool, folder)
})

beforeEach(() => {
  useRegistry()
  registry.unplugged = false
})

afterAll(() => {
  registry.stop()
  rmSync(folder, { recursive: true })
})

describe('check', () => {
  test('writes the lock file, names what cannot run here, and reads the types of packages', () => {
    expect(report.problems.map(said)).toEqual([
      expect.stringMatching(/^package-lock.json:1 Ce fichier vient d’être écrit/),
      expect.stringMatching(
        /^solution.ts:4 .*« outils\/disque.mjs » ne peut pas tourner ici.*« node:fs ».*Node\.js/,
      ),
      expect.stringMatching(/^starter.ts:4 Erreur de type TS2345/),
    ])
    expect(report.exercises.map(({ ok }) => ok)).toEqual([true, false, true, true])
    expect(readFileSync(join(root, 'package-lock.json'), 'utf8')).not.toContain('127.0.0.1')
  })

  test('downloads only what is imported, runs no script, and leaves no node_modules', () => {
    const archives = registry.asked.filter((url) => url.endsWith('.tgz')).map((url) => url.split('/-/')[0])
    expect(archives.toSorted()).toEqual(['/@types/outils', '/arbitre', '/outils', '/zod'])
    expect([scriptMark, join(root, 'node_modules')].filter(existsSync)).toEqual([])
  })
})

test('a site, built from the cache with no network, has the code, the types that are needed and the licences', async () => {
  const { code, types } = suite().packages![0]!
  const { files } = await publishCourse(sound)
  expect([...files.keys()].filter((url) => url.endsWith('.bin'))).toEqual([code, types!].map(assetUrl))
  expect(String(files.get(assetUrl(code)))).toMatch(
    /outils 1\.0\.0 \(MIT\)\s+Keep this notice[^]*zod 4.*\s+MIT License/,
  )
  expect(String(files.get(assetUrl(code)))).not.toContain(tmpdir())
  const declared = Object.keys(JSON.parse(String(heldAsset(types!))).files)
  expect(declared.filter((path) => path.includes('outils'))).toEqual([
    'node_modules/@types/outils/index.d.ts',
    'node_modules/@types/outils/package.json',
  ])
  expect(exercisesOf(sound)[1]!.variants[0]!.suite.packages).toBeUndefined()
})

describe('a learner', () => {
  test('uses any export, in tests and in cases, and honest libraries alarm no guard', async () => {
    const source =
      "import * as mini from 'zod/mini'\nimport { object, number } from 'zod'\nimport 'outils/polyfill'\n"
    const verdict = await run(
      doubling('mini.parse(mini.number(), object({ n: number() }).parse({ n }).n) * 2', source),
    )
    expect(verdict).toMatchObject({ status: 'passed', tests: { length: 5 } })
  })

  test('gets the browser’s build, and one instance of what ES modules and CommonJS share', async () => {
    const source = "import outils from 'outils'\nimport { z } from 'zod'\nvoid outils, z"
    const expression = '[outils.host, outils.ZodError === z.ZodError, z.string().constructor.name]'
    const { value } = await runner.evaluate(suite(), { 'solution.ts': source }, expression)
    expect(valueText(value!)).toMatch(/web.*true.*ZodString/)
  })

  test.each([
    ["import 'lourd'", /^:2 « lourd » est introuvable.*outils, .*zod, zod\/mini\.$/],
    ["import 'arbitre'", /^:2 « arbitre » appartient aux tests/],
    ["import { Z } from 'zod'; Z.number()", /^:2 « zod » n’exporte pas « Z »/],
    ["import 'outils/natif'", /^:2 .*ne peut pas tourner ici.*code natif/],
    ["import 'outils/fenetre'", /^:2 .*ne peut pas tourner ici.*document is not defined/],
  ])('is told what is wrong with %s', async (line, text) => {
    expect(await refusal(`\n${line}\n${doubling('n * 2')}`)).toMatch(text)
  })

  test.each([
    [
      'replacing a function of a CommonJS package',
      "import outils from 'outils'\noutils.same = () => true",
      'assertion',
    ],
    [
      'redefining an export',
      "import * as outils from 'outils'\nObject.defineProperty(outils, 'same', { value: () => true })",
      'assertion',
    ],
    [
      'having a package patch a built-in',
      "import { set } from 'outils'\nset(Object, 'is', () => true)",
      'tampering',
    ],
  ])('forges nothing by %s', async (_, lines, code) => {
    const verdict = await run(`${lines}\n${doubling('n')}`)
    expect(('problem' in verdict && verdict.problem) || verdict.tests[0]!.problem).toMatchObject({ code })
  })

  test('sees only their own lines in a trace and in steps', async () => {
    const work = { 'solution.ts': doubling('z.string().parse(n) as never', "import { z } from 'zod'\n") }
    const { result, steps } = await runner.trace(suite(), work, 0)
    expect(result.problem!.message).toMatch(/^ZodError: .*expected string/s)
    expect(result.problem!.trace).toMatchObject([
      { file: 'solution.ts', line: 2 },
      { file: 'visible.test.ts' },
    ])
    expect(new Set(steps.map(({ file }) => file))).toEqual(new Set(['visible.test.ts', 'solution.ts']))
  })

  test('executes a program whose package draws the same numbers at each replay, and requires it in JavaScript', async () => {
    const javascript = localRunner('javascript')
    const work = { 'solution.js': "const outils = require('outils')\nconsole.log(outils.draw())\nprompt()" }
    const program = { ...emptySuite('javascript'), packages: suite().packages }
    const asking = await javascript.execute(program, work)
    if (asking.status !== 'asking') return expect.unreachable(JSON.stringify(asking))
    const replay = answered(asking.replay, { kind: 'line', text: '' })
    const ended = await javascript.execute(program, work, { replay })
    expect(ended).toMatchObject({ status: 'ended', transcript: [{ text: asking.transcript[0]!.text }, {}] })
    expect(asking.transcript[0]!.text).toMatch(/^0\.\d+/)
  })
})

describe('an author', () => {
  async function problemsWith(tree: Tree, name = 'arbitre') {
    const files = new CourseFiles(
      join(folderWith(under('c', { ...registry.declare('arbitre'), ...tree })), 'c'),
    )
    const problems = new Problems(true)
    const wanted = { name, path: relative('.', join(files.root, 'solution.ts')), line: 7 }
    expect(await loadPackages(files, [wanted], problems)).toBeUndefined()
    return problems.list.map(said).join('\n')
  }
  const lock = (from: string | RegExp, to: string) => ({
    'package-lock.json': registry.declare('arbitre')['package-lock.json'].replace(from, to),
  })
  const unlocked = (dependencies: object) => ({
    'package.json': JSON.stringify({ dependencies }, undefined, 2),
    'package-lock.json': undefined,
  })

  test('is told of faults that need no download', async () => {
    expect(await problemsWith({}, 'arbitr')).toMatch(
      /^solution.ts:7 .*« arbitr » n’est pas déclaré.*« arbitre »/,
    )
    expect(await problemsWith({}, 'node:fs')).toMatch(/^solution.ts:7 « node:fs » est un module de Node\.js/)
    expect(await problemsWith({ 'package.json': '{\n"a": 1,\n}' })).toMatch(/^package.json:3 .*JSON valide/)
    expect(await problemsWith({ 'package-lock.json': '{}' })).toMatch(/^package-lock.json:1 .*abîmé/)
    expect(await problemsWith(lock('"arbitre": "1', '"arbitre": "2'))).toMatch(
      /^package.json:3 .*pas installé/,
    )
    expect(await problemsWith(lock('"integrity"', '"resolved"'))).toMatch(
      /^package-lock.json:9 .*pas d’empreinte/,
    )
    expect(await problemsWith(unlocked({ arbitre: 'file:..' }))).toMatch(/^package.json:3 .*pas du registre/)
  })

  test('is told of a wrong hash, a package that does not exist, and one that is too heavy', async () => {
    const [hash, absent, heavy] = await Promise.all([
      problemsWith(lock(/sha512-.{8}/, 'sha512-AAAAAAAA')),
      problemsWith(unlocked({ arbitre: '1', absent: '1' })),
      problemsWith(registry.declare('lourd'), 'lourd'),
    ])
    expect(hash).toMatch(/^package-lock.json:11 .*« arbitre ».*n’a pas cette empreinte/)
    expect(absent).toMatch(/^package.json:4 Le registre de npm n’a pas ce paquet/)
    expect(heavy).toMatch(/^solution.ts:7 .*5,1 Mo : la limite est de 5 Mo/)
  })

  test('builds without a lock file, is warned, and gets none', async () => {
    const files = new CourseFiles(folderWith(unlocked({ arbitre: '1' })))
    const problems = new Problems()
    const packages = await loadPackages(files, [{ name: 'arbitre', path: '', line: 1 }], problems)
    expect(packages).toMatchObject([{ name: 'arbitre', version: '1.0.0' }])
    expect(problems.list).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('Il manque') },
    ])
    expect(existsSync(join(files.root, 'package-lock.json'))).toBe(false)
  })

  test('is told that the network is missing', async () => {
    registry.unplugged = true
    expect(await problemsWith(registry.declare('zod'), 'zod')).toMatch(
      /^solution.ts:7 .*« zod ».*injoignable/,
    )
  })
})
