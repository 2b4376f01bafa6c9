import { join, relative } from 'node:path'
import { expect, test } from 'vitest'
import { exercisesOf } from '../../course/built/built-course'
import { judgeFile } from '../../course/built/judge-file'
import { checkCourse } from '../../course/check/check-course'
import { locate } from '../../course/folder/locate'
import { Problems } from '../../course/problems'
import { pool } from '../shared-runners'
import { etabli, folderWith, type Tree } from './command'
import { course, readme, under } from './courses'
import { built, published } from './publishing'

const vitest = "import { expect, test } from 'vitest'\nimport { total } from './solution/panier'\n"
const typescript: Tree = under('typescript', {
  'taux.ts': 'export const taux = 2\n',
  'starter/panier.ts': 'export const total = (n: number): number => n\n',
  'starter/prix.ts': 'export const prix = (): number => 0\n',
  'starter/base.json': '3',
  'solution/panier.ts':
    "import { prix } from './prix'\nexport const total = (n: number): number => (n > 9 ? 0 : n * prix())\n",
  'solution/prix.ts':
    "import base from './base.json'\nimport { taux } from '../taux'\nexport const prix = (): number => (base < 50 ? base * taux : 0)\n",
  'visible.test.ts': `${vitest}test('Deux', () => expect(total(2)).toBe(12))`,
  'secret.test.ts': `${vitest}test('Offert', () => expect([total(9), total(10)]).toEqual([54, 0]))`,
  'wrong/prix-nul.ts': '// rejected-by: Deux\nexport const prix = () => 0\n',
  'wrong/sans-cadeau/panier.ts': '// rejected-by: Offert\nexport const total = (n: number) => n * 6\n',
})

const python: Tree = under('python', {
  'taux.dat': '2',
  'starter/panier.py': 'def total(n):\n    return n\n',
  'starter/outils/prix.py': '',
  'starter/main.py': '',
  'solution/panier.py': 'from outils.prix import prix\n\ndef total(n):\n    return n * prix()  # JUSTE\n',
  'solution/outils/prix.py': 'def prix():\n    return 3 * int(open("taux.dat").read())\n',
  'test_visible.py': `import os
from panier import total

def test_deux():
    assert total(2) == 12
    assert not os.path.exists("solution/panier.py")
    assert not os.path.exists("../typescript/solution/prix.ts")
`,
  'wrong/a/outils/prix.py': '# rejected-by: test_deux\ndef prix():\n    return 1\n',
})

const project = (name: string, ...trees: Tree[]) =>
  under(`exercises/piste/${name}`, Object.assign({ 'README.md': readme('', '', name) }, ...trees))

test('a project is proved, and its mutants come from every file and meet the secret tests', async () => {
  const root = join(folderWith(course(project('a', typescript, python))), 'exercises')
  const report = await checkCourse(pool, { course: root }, { languages: ['typescript'], mutants: true })
  expect(report).toMatchObject({ problems: [], exercises: [{ tests: { typescript: 2 } }] })
  expect(new Set(report.mutants!.survivors.map(({ path }) => relative(root, path)))).toEqual(
    new Set(['piste/a/typescript/solution/prix.ts']),
  )
  expect(await checkCourse(pool, { course: root }, { languages: ['python'] })).toMatchObject({ problems: [] })
  expect(locate(join(root, 'piste/a/python/solution/outils/prix.py')).exercise).toBe(join(root, 'piste/a'))
})

test('each file of starter/ is in the work, the program first, and solution/ is no data', async () => {
  const folder = folderWith({
    ...course(project('a', typescript, python)),
    'exercises/README.md': '---\ntitle: Essai\nid: essai\nsolutions: false\n---\n',
  })
  expect(
    exercisesOf(await built(pool, folder))[0].variants.map(({ starter }) => Object.keys(starter)),
  ).toEqual([
    ['solution/panier.ts', 'solution/prix.ts', 'solution/base.json'],
    ['main.py', 'outils/prix.py', 'panier.py'],
  ])
  expect(JSON.stringify(await published(pool, folder))).not.toMatch(/JUSTE|base \* taux|Offert/)
})

const faults: [changes: Tree, place: string, message: string][] = [
  [{ 'solution/aide.ts': '' }, 'solution/aide.ts:1', 'crée aussi starter/aide.ts'],
  [{ 'starter/prix.ts': '\nconst = 1' }, 'starter/prix.ts:2', 'doit se charger'],
  [{ 'solution/prix.ts': '\n\nconst = 1' }, 'solution/prix.ts:3', 'ne se chargent pas'],
  [{ 'wrong/b/prix.ts': '// rejected-by: Deux\nconst = 1' }, 'wrong/b/prix.ts:2', 'doit se charger'],
  [{ 'wrong/autre.ts': '' }, 'wrong/autre.ts:1', 'Quel fichier'],
  [{ 'wrong/b/pris.ts': '' }, 'wrong/b/pris.ts:1', 'prix.ts'],
  [{ 'hidden.test.ts': "import './starter/prix'" }, 'hidden.test.ts:1', 'solution/prix'],
  [{ 'hidden.test.ts': "import './secret.test'" }, 'hidden.test.ts:1', 'ne peut pas être importé'],
  [{ 'secret.test.ts': undefined, 'secrets.test.ts': '' }, 'secrets.test.ts:1', 'secret.test.ts'],
  [{ 'solution/panier.ts': undefined, 'solution/prix.ts': undefined }, 'solution:1', 'vont ensemble'],
  [{ 'starter/logo.png': Uint8Array.of(137, 80) }, 'starter/logo.png:1', 'UTF-8'],
  [
    { 'secret.test.ts': `${vitest}test('Offert', () => expect(total(1)).toBe(0))` },
    'secret.test.ts:3',
    'référence échoue',
  ],
]

test('a fault of a project is named with its own file and line', async () => {
  const unproved = {
    'typescript/wrong/prix-nul.ts': undefined,
    'typescript/wrong/sans-cadeau/panier.ts': undefined,
  }
  const trees = faults.map(([changes], index) =>
    project(`p${index}`, typescript, unproved, under('typescript', changes)),
  )
  const root = join(folderWith(course(...trees)), 'exercises')
  const { problems } = await checkCourse(pool, { course: root }, { languages: ['typescript'] })
  expect(problems.map(({ path, line, message }) => [`${relative(root, path)}:${line}`, message])).toEqual(
    faults.map(([, place, message], index) => [
      `piste/p${index}/typescript/${place}`,
      expect.stringContaining(message),
    ]),
  )
})

test('a test that imports `solution`, as for one file, is told the project’s modules', async () => {
  const changes = { 'python/test_visible.py': '\nfrom solution import total\n' }
  const root = join(folderWith(course(project('a', python, changes))), 'exercises')
  const { problems } = await checkCourse(pool, { course: root }, { languages: [] })
  expect(problems).toMatchObject([{ line: 2, message: expect.stringMatching(/importe .* ou «.panier.»/) }])
})

test('`test` lays a folder or a file over the starter, and runs the secret tests too', async () => {
  const folder = folderWith({
    ...course(project('a', typescript)),
    'rendu/panier.ts': 'export const total = (n: number) => n * 6',
    'rendu/brouillon.ts': '',
  })
  const exercise = join(folder, 'exercises/piste/a')
  const problems = new Problems()
  const judge = (path: string) => judgeFile(exercise, path, {}, problems)
  expect(await judge(join(exercise, 'typescript/solution'))).toMatchObject({ status: 'passed' })
  expect(await judge(join(folder, 'rendu'))).toMatchObject({
    status: 'failed',
    tests: [{ status: 'passed' }, { title: 'Offert', status: 'failed', problem: { code: 'hidden' } }],
  })
  const { out, error } = await etabli(folder, 'test', exercise, 'rendu')
  expect(error).toContain('--reveal')
  expect(out).toMatch(/^✓ [^(]*✗ Offert \(secret\)$/m)
  expect(problems.list).toMatchObject([{ path: join(folder, 'rendu/brouillon.ts'), severity: 'warning' }])
  await expect(judge(join(folder, 'rendu/brouillon.ts'))).rejects.toThrow('panier.ts, prix.ts')
})
