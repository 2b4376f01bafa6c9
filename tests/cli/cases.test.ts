import { join, relative } from 'node:path'
import { expect, test } from 'vitest'
import { exercisesOf } from '../../course/built/built-course'
import { checkCourse } from '../../course/check/check-course'
import { createExercise, exampleKinds, exampleLanguages } from '../../course/folder/scaffold'
import { LiveCourse } from '../../course/preview/live-course'
import { languageIds } from '../../runner/language-ids'
import { pool } from '../shared-runners'
import { etabli, folderWith, type Tree, writeTree } from './command'
import { course, readme, under } from './courses'
import { built, published } from './publishing'

function exercise(name: string, tree: Tree, header = '') {
  return under(`exercises/piste/${name}`, { 'README.md': readme(header, '', name), ...tree })
}

const calls: Tree = {
  'python/starter.py': 'def double(n):\n    return n\n',
  'python/solution.py': 'def double(n):\n    return n * 2\n',
  'cases/visible/a.py': 'double(2)\n',
}
const program: Tree = {
  'python/starter.py': '',
  'python/solution.py': 'print("Le double :")\nprint(int(input()) * 2)\n',
  'cases/visible/a.in': '2\n',
}
const typescript: Tree = {
  'typescript/starter.ts': 'export {}\n',
  'typescript/solution.ts': "console.log('Le double :')\nconsole.log(Number(prompt()) * 2)\n",
  'cases/visible/a.in': '2\n',
}

const script = { 'cases/hidden/s.py': 'for n in (1, 2):\n    print(double(n))', 'cases/hidden/s.out': '2\n4' }

const holed = 'def double(n):\n    ... = n\n'
const forbidding = 'forbidden: [sum]\n'
const summing = 'def double(n):\n    return sum([n, n])\n'

const faults: [tree: Tree, header: string, place: string, message: string][] = [
  [{ ...calls, 'cases/hidden/a.py': 'double(1)\n\ndoubel(2)' }, '', 'cases/hidden/a.py:3', 'NameError'],
  [{ ...calls, 'cases/secret/a.py': 'double(1)\ndouble(2' }, '', 'cases/secret/a.py:2', 'syntaxe'],
  [
    { ...calls, 'cases/visible/b.py': 'import random; double(random.random())' },
    '',
    'cases/visible/b.py:1',
    'pas toujours le même',
  ],
  [{ ...program, 'cases/visible/a.out': 'Le double :\n5' }, '', 'cases/visible/a.out:2', '│ 5'],
  [{ ...program, 'cases/visible/a.out': 'Le double\u00A0:\n4' }, '', 'cases/visible/a.out:1', 'insécable'],
  [{ ...calls, ...script, 'cases/hidden/s.out': '2\n5' }, '', 'cases/hidden/s.out:2', '│ 4'],
  [
    { ...calls, ...script, 'cases/hidden/s.py': 'print(2, 4, sep="\\n")\n1 / 0' },
    '',
    'cases/hidden/s.py:1',
    'ZeroDivision',
  ],
  [{ ...program, 'cases/hidden/a.in': '' }, '', 'cases/hidden/a.in:1', 'plus de lignes'],
  [{ ...program, 'cases/hidden/a.in': 'deux' }, '', 'cases/hidden/a.in:1', 'python/solution.py:2'],
  [{ ...calls, 'cases/hidden/a.py': 'double(1, 2)' }, '', 'cases/hidden/a.py:1', 'par accident'],
  [{ ...calls, 'cases/visible/a.py': 'double(0)' }, '', 'python/starter.py:1', 'réussit déjà'],
  [
    { ...calls, 'python/wrong/a.py': '# rejected-by: a.py\ndef double(n):\n    return 4\n' },
    '',
    'python/wrong/a.py:1',
    'ne rejette pas',
  ],
  [{ ...calls, 'python/starter.py': holed }, '', 'python/starter.py:2', 'blanks: true'],
  [calls, 'forbidden: [sorted, sort, count, .count]\n', 'README.md:5', '.sort'],
  [
    { ...calls, 'cases/hidden/a.py': 'assert double(1) == 2\nassert double(1) == 3' },
    '',
    'cases/hidden/a.py:2',
    'appel seul',
  ],
  [
    { ...calls, 'cases/hidden/a.py': 'double(1) == double(2)\ndouble(1) == 3' },
    '',
    'cases/hidden/a.py:2',
    'appel seul',
  ],
  [calls, 'blanks: true\n', 'python/starter.py:1', 'aucun trou'],
  [
    { ...calls, 'python/starter.py': holed, 'python/solution.py': 'def double(n):\n    return n * ...\n' },
    'blanks: true\n',
    'python/solution.py:2',
    'encore un trou',
  ],
  [{ ...calls, 'python/solution.py': summing }, forbidding, 'python/solution.py:2', 'référence utilise'],
  [{ ...calls, 'python/starter.py': summing }, forbidding, 'python/starter.py:2', 'départ utilise'],
  [
    {
      ...calls,
      'python/test_hidden.py': 'from solution import *\nassert double(1) == 2\nassert double(2) == 5',
    },
    '',
    'python/test_hidden.py:3',
    'référence échoue',
  ],
  [
    {
      ...calls,
      'python/solution.py': 'def double(n):\n    return n * 2 if n else open("a.txt").read()\n',
      'python/a.txt': '',
      'cases/secret/a.py': 'double(0)',
    },
    '',
    'python/a.txt:1',
    'il serait publié',
  ],
  [
    { ...calls, 'python/test_hidden.py': 'assert double(1) == 2' },
    '',
    'python/test_hidden.py:1',
    'import double',
  ],
  [
    { ...calls, 'python/solution.py': 'def double(n):\n    return m\n', 'cases/hidden/a.py': 'double(3)' },
    '',
    'cases/visible/a.py:1',
    'python/solution.py:2',
  ],
  [
    { ...calls, 'python/test_hidden.py': 'from solution import *\n# points: deux\nassert double(1) == 2' },
    '',
    'python/test_hidden.py:2',
    'indique un nombre',
  ],
  [{ ...typescript, 'cases/hidden/a.ts': '\ninconnu()' }, '', 'cases/hidden/a.ts:2', 'ReferenceError'],
]

const sound = exercise(
  'sound',
  {
    ...calls,
    'python/starter.py': holed,
    'cases/hidden/grands.py': 'double(30)\ndouble(40)',
    'cases/secret/a.py': 'double(-1)',
    'python/test_visible.py': 'from solution import double\nassert double(2) == 4\n',
    'python/test_hidden.py': 'from solution import double\nassert double(2) == 4\n',
    'python/wrong/a.py': '# rejected-by: Grands\ndef double(n):\n    return 4\n',
    'python/wrong/b.py': '# rejected-by: secret/a.py\ndef double(n):\n    return abs(n) * 2\n',
    'python/wrong/c.py': `# rejected-by: forbidden\n${summing}`,
  },
  `blanks: true\n${forbidding}`,
)

test('each fault of a case, a blank or a forbidden name has its file and line, and each example is sound', async () => {
  const trees = faults.map(([tree, header], index) => exercise(`e${index}`, tree, header))
  const root = join(folderWith(course(sound, ...trees)), 'exercises')
  for (const kind of exampleKinds.slice(1))
    createExercise(root, 'piste', kind, { kind, languages: exampleLanguages })
  const { problems } = await checkCourse(pool, { course: root }, { languages: languageIds })
  expect(problems.map(({ path, line, message }) => [`${relative(root, path)}:${line}`, message])).toEqual(
    faults.map(([, , place, message], index) => [
      `piste/e${index}/${place}`,
      expect.stringContaining(message),
    ]),
  )
})

test('secret cases and their data change no byte of the site; the revision follows what the others expect', async () => {
  const solution = 'print(open(input() + ".dat").read())\n'
  const tree = { 'python/starter.py': '', 'python/solution.py': solution, 'cases/visible/a.in': 'un' }
  const folder = folderWith(course(exercise('a', { ...tree, 'python/un.dat': 'PREMIER' })))
  const revision = async () => exercisesOf(await built(pool, folder))[0].variants[0].revision
  const [before, first] = [await published(pool, folder), await revision()]
  expect(JSON.stringify(before)).toContain('un.dat')

  writeTree(folder, exercise('a', { 'cases/secret/b.in': 'deux', 'python/deux.dat': 'SECRET' }))
  expect(exercisesOf(await built(pool, folder))[0].variants[0].suite.secret).toMatchObject({
    files: { 'deux.dat': 'SECRET' },
    tests: [{ case: { expected: { text: 'SECRET' } } }],
  })
  expect(await published(pool, folder)).toEqual(before)

  writeTree(folder, exercise('a', { 'python/un.dat': 'AUTRE' }))
  expect(await revision()).not.toBe(first)
})

test('mutants are held to the cases, and the preview follows a case that is saved', async () => {
  const solution = "console.log(Number(prompt('Combien ?')) < 5)\n"
  const tree = { ...typescript, 'typescript/solution.ts': solution, 'cases/hidden/a.in': '5' }
  const folder = folderWith(course(exercise('a', tree)))
  const root = join(folder, 'exercises')
  const { mutants } = await checkCourse(pool, { course: root }, { languages: ['typescript'], mutants: true })
  expect(mutants).toMatchObject({ rate: 1 })

  const live = new LiveCourse(root, pool, 'events')
  await live.read()
  writeTree(folder, exercise('a', { 'cases/visible/a.in': '31415' }))
  live.touch([join(root, 'piste/a/cases/visible/a.in')])
  expect([...(await live.read()).site.files.values()].join()).toContain('31415')
})

test('`test` shows a case’s input, and what was expected and received', async () => {
  const folder = folderWith({ ...course(exercise('a', typescript)), 'essai.ts': 'console.log(prompt())' })
  const { code, out } = await etabli(folder, 'test', 'exercises/piste/a', 'essai.ts')
  expect(out.replaceAll('    ', '')).toMatch(
    /✗ Cas 1\nEntrée :\n│ 2\n.*ligne 1.\nAttendu :\n│ Le double :\n│ 4\nReçu :\n│ 2\n\n0 test réussi sur 1/,
  )
  expect(code).toBe(1)
})
