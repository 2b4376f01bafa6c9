import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { etabli, folderWith, readTree, type Tree, writeTree } from './command'
import { under } from './courses'

function repository(language: string, exercises: Record<string, Tree>): Tree {
  const practice = Object.keys(exercises).map((slug) => ({ slug, name: `${slug}: #1`, difficulty: 5 }))
  const folders = Object.entries(exercises).map(([slug, tree]) => under(`exercises/practice/${slug}`, tree))
  return under(
    'repo',
    Object.assign(
      {
        LICENSE: 'Copyright (c) Authors',
        'config.json': JSON.stringify({ slug: language, exercises: { practice } }),
      },
      ...folders,
    ),
  )
}

function config(solution: string, tests: string, example: string) {
  return JSON.stringify({
    authors: ['an-author'],
    files: { solution: [solution], test: [tests], example: [example] },
  })
}

const counter: Tree = {
  '.meta/config.json': config('counter.ts', 'counter.test.ts', '.meta/proof.ts'),
  '.meta/proof.ts':
    "import { step } from '../step'\nexport class Counter { next = (n: number) => n + step }\n",
  '.docs/instructions.md':
    '# Instructions\n\nSee [loops](/tracks/loops).\n\n~~~~exercism/caution\nMind the step.\n~~~~\n',
  '.docs/hints.md': '# Hints\n\n## General\n\n## 1. Count\n\n- Add one.\n',
  'step.ts': 'export const step = 1\n',
  'counter.ts':
    "export class Counter {\n  constructor() { throw new Error('todo') }\n  next = (n: number) => n\n}\n",
  'counter.test.ts': `import { describe, expect, it, xdescribe, xit } from '@jest/globals'
import { Counter } from './counter.ts'
xdescribe('Counter', () => {
  const counter = new Counter()
  it('counts', () => expect(counter.next(1)).toBe(2))
  xit('counts', () => expect("xit( from './counter'").toHaveLength(21))
  xit('keeps marks', () => expect('e\u0301').toHaveLength(2))
  it.skip('is optional', () => expect(0).toBe(1))
})
`,
}

test('a TypeScript track is converted, and what can’t be is named', async () => {
  const folder = folderWith({
    'secret.md': 'SECRET',
    ...repository('typescript', {
      counter,
      'bad-json': { ...counter, '.meta/config.json': '{ "authors": [] "files": {} }' },
      solved: { ...counter, 'counter.ts': 'export class Counter { next = (n: number) => n + 1 }' },
      linked: { ...counter, '.docs/instructions.md': undefined, '.docs/introduction.md': '' },
      escaping: {
        ...counter,
        '.meta/config.json': config('../../../../secret.md', 'counter.test.ts', '.meta/proof.ts'),
      },
    }),
  })
  symlinkSync(join(folder, 'secret.md'), join(folder, 'repo/exercises/practice/linked/.docs/instructions.md'))
  const run = async () =>
    JSON.parse((await etabli(folder, 'import', 'exercism', 'repo', '--out', 'piste', '--json')).out).exercises
  expect(await run()).toEqual([
    { slug: 'counter', status: 'imported' },
    { slug: 'bad-json', status: 'left-out', reason: expect.stringContaining('JSON valide') },
    { slug: 'solved', status: 'left-out', reason: expect.stringContaining('réussit déjà') },
    { slug: 'linked', status: 'left-out', reason: expect.stringContaining('lien symbolique') },
    { slug: 'escaping', status: 'left-out', reason: expect.stringContaining('introuvable') },
  ])

  const track = readTree(join(folder, 'piste'))
  expect(track['LICENSE.txt']).toBe('Copyright (c) Authors')
  expect(track['0010-counter/README.md']).toMatch(
    /Intermédiaire[^]*https:\/\/exercism\.org\/tracks\/loops[^]*> Mind the step[^]*an-author/,
  )
  expect(track['0010-counter/hints.md']).toBe('## 1. Count\n\n- Add one.\n')
  expect((await etabli(folder, 'check', 'piste')).code).toBe(0)
  const { out } = await etabli(
    folder,
    'test',
    'piste/0010-counter',
    'piste/0010-counter/typescript/solution.ts',
    '--json',
  )
  expect(JSON.parse(out).tests.map(({ status }) => status)).toEqual(['passed', 'passed', 'passed', 'skipped'])

  writeTree(folder, {
    'piste/0010-counter/hints.md': '## À moi',
    'piste/README.md': '---\ntitle: À moi\n---\n',
  })
  const edited = readTree(join(folder, 'piste'))
  expect((await run())[0]).toEqual({ slug: 'counter', status: 'kept' })
  expect(readTree(join(folder, 'piste'))).toEqual(edited)
})

test('a Python track is converted, with the files that it forgets to declare', async () => {
  const folder = folderWith(
    repository('python', {
      'dice-roll': {
        '.meta/config.json': config('dice.py', 'dice_test.py', '.meta/example.py'),
        '.meta/example.py': 'from random import randint\n\ndef roll():\n    return randint(1, 6)\n',
        '.docs/instructions.md': 'Roll a die.',
        'dice.py': 'def roll():\n    pass\n',
        'test_faces.py': 'FACES = range(1, 7)\n',
        'dice_test.py': `import unittest, dice
from unittest.mock import patch
from dice import roll
from test_faces import FACES

class DiceTest(unittest.TestCase):
    def test_face(self):
        self.assertIn(dice.roll(), FACES)
        self.assertEqual(len("dice.py"), 7)

    @patch("dice.randint", return_value=9)
    def test_random(self, _):
        self.assertEqual(roll(), 9)

class SecondDiceTest(unittest.TestCase):
    def test_face(self):
        self.assertIn(roll(), FACES)
`,
      },
    }),
  )
  expect((await etabli(folder, 'import', 'exercism', 'repo', '--out', 'piste')).out).toBe(
    '1 exercice importé dans piste, 0 écarté.\n',
  )
  expect(JSON.parse((await etabli(folder, 'check', 'piste', '--json')).out)).toMatchObject({
    ok: true,
    exercises: [{ tests: { python: 3 } }],
  })
})
