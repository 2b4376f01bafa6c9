import { join, relative } from 'node:path'
import { expect, test } from 'vitest'
import { judgeFile } from '../../course/built/judge-file'
import { checkCourse } from '../../course/check/check-course'
import { importTrack } from '../../course/import/exercism/import-track'
import { Repository } from '../../course/import/exercism/repository'
import { createExercise, exampleKinds } from '../../course/folder/scaffold'
import { Problems } from '../../course/problems'
import { pool } from '../shared-runners'
import { folderWith, readTree, type Tree } from './command'
import { course, readme, testFile, under } from './courses'
import { config, repository } from './exercism'

const languages = ['javascript'] as const
const looping =
  'exports.double = (n) => {\n  let sum = 0\n  for (const part of [n, n]) sum += part\n  return sum\n}\n'

function exercise(name: string, header: string, changes: Tree): Tree {
  return under(`exercises/piste/${name}`, {
    'README.md': readme(header, '', name),
    ...under('javascript', {
      'starter.js': looping,
      'solution.js': "const { two } = require('../../lib/numbers')\nexports.double = (n) => n * two\n",
      'visible.test.js': testFile("test('Deux', () => expect(double(2)).toBe(4))"),
      ...changes,
    }),
  })
}

const lib = { 'exercises/piste/lib/numbers.js': 'module.exports = { two: 2 }\n' }
const refactoring = 'refactoring: true\n'

test('`check` passes the examples in JavaScript, and holds a starter to what `refactoring` says', async () => {
  const tree = course(
    lib,
    exercise('a-sound', `${refactoring}forbidden: [for]\n`, {}),
    exercise('b-unsaid', '', {}),
    exercise('c-failing', refactoring, {
      'secret.test.js': testFile("test('Texte', () => expect(double('1')).toBe(2))"),
    }),
    exercise('d-same', refactoring, { 'solution.js': `// Récrit\n${looping}` }),
    exercise('e-node', '', { 'solution.js': "\nrequire('fs')" }),
  )
  const root = join(folderWith(tree), 'exercises')
  for (const kind of ['exercise', 'program', 'project'] satisfies (typeof exampleKinds)[number][])
    createExercise(root, 'piste', kind, { kind, languages })
  const { problems } = await checkCourse(pool, { course: root }, { languages })
  expect(problems.map(({ path, line, message }) => [`${relative(root, path)}:${line}`, message])).toEqual([
    ['piste/b-unsaid/javascript/starter.js:1', expect.stringMatching(/réussit déjà.*refactoring: true/)],
    ['piste/c-failing/javascript/starter.js:1', expect.stringMatching(/doit réussir.*Texte/)],
    ['piste/d-same/javascript/solution.js:1', expect.stringContaining('identique au code de départ')],
    ['piste/e-node/javascript/solution.js:2', expect.stringContaining('fs')],
  ])
})

test('a starter that passes on purpose earns nothing until it is rewritten', async () => {
  const folder = folderWith({
    ...course(lib, exercise('a', refactoring, {})),
    'lazy/solution.js': `/* Fait ! */ ${looping.replaceAll('\n', '; // oui\n')}`.replace('{;', '{'),
    'lazy/vitest.config.ts': '',
    'done.js': 'export const double = (n) => n + n',
  })
  const verdictOf = (path: string) =>
    judgeFile(join(folder, 'exercises/piste/a'), join(folder, path), {}, new Problems())
  expect(await verdictOf('lazy')).toMatchObject({ problem: { code: 'unchanged' } })
  expect(await verdictOf('done.js')).toMatchObject({ status: 'passed' })
})

test('Exercism’s module mocks become spies, its starters load, and its refactoring exercises say so', async () => {
  const folder = folderWith(
    repository('javascript', {
      eager: {
        '.meta/config.json': config('one.js', 'one.spec.js', '.meta/proof.ci.js'),
        '.meta/proof.ci.js': 'export const one = () => 1',
        '.docs/instructions.md': 'Give one.',
        'one.js':
          "export const one = () => { throw new Error('Remove this line and implement the function'); }",
        'one.spec.js': `import { expect, test } from '@jest/globals'
import { one } from './one'
const result = one()
test('one', () => expect(result).toBe(1))`,
      },
      bell: {
        '.meta/config.json': config('bell.js', 'bell.spec.js', '.meta/proof.ci.js'),
        '.meta/proof.ci.js':
          "import { notify } from '../notifier'\nexport const ring = () => notify('ding')\n",
        '.docs/instructions.md': 'Tidy up.',
        'notifier.js': "export function notify() { throw new Error('for real') }\n",
        'bell.js': `/// <reference path="./global.d.ts" />
import { notify } from './notifier'
export function ring() { notify('di' + 'ng') }`,
        'bell.spec.js': `import { expect, jest, xtest } from '@jest/globals'
import { ring } from './bell'
import { notify } from './notifier'
jest.mock('./notifier', () => ({ notify: jest.fn() }));
xtest('rings', () => { ring(); expect(notify).toHaveBeenCalledWith('ding') })`,
      },
    }),
  )
  const outcomes = await importTrack(pool, new Repository(join(folder, 'repo')), join(folder, 'piste'))
  expect(outcomes).toEqual(['eager', 'bell'].map((slug) => ({ slug, status: 'imported' })))
  const files = readTree(join(folder, 'piste/0020-bell'))
  expect(files['README.md']).toContain('refactoring: true')
  expect(files['javascript/starter.js']).not.toContain('global.d.ts')
})
