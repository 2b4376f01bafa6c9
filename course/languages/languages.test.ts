import { expect, test } from 'vitest'
import { applyEdits } from '../text/edits'
import { languages } from './languages'

const { typescript, python } = languages

function mutants(language, source) {
  return language.mutations(source).map((edit) => applyEdits(source, [edit]))
}

function imported(language, source, files, path = language.files.solution) {
  const found = language
    .imports(source, path)
    .flatMap(
      ({ name, optional, resolve }) =>
        resolve((file) => files.includes(file)) ?? (optional ? [] : `? ${name}`),
    )
  return [...new Set(found)]
}

test('TypeScript imports are found by parsing', () => {
  const source = `import type { A } from './a'; export * from './b.js'; await import('./c.txt?raw'); import 'vitest'; import 'node:fs'
// import './d'
const text = "import './d'"`
  expect(imported(typescript, source, ['a.ts', 'b.ts', 'c.txt', 'd.ts']).toSorted()).toEqual([
    '? node:fs',
    'a.ts',
    'b.ts',
    'c.txt',
  ])
})

test('Python imports are found by parsing, with their packages and data files', () => {
  const files = [
    'a.py',
    'b.py',
    'prix.csv',
    '../../lib/__init__.py',
    '../../lib/llm.py',
    '../../lib/outils.py',
  ]
  const source =
    'import os.path, a as x, numpy\nfrom lib import (llm as m)\n"""\nimport b\n"""\nopen("prix.csv")\nopen("sortie.txt", "w")\n'
  expect(imported(python, source, files)).toEqual([
    'a.py',
    '? numpy',
    '../../lib/__init__.py',
    '../../lib/llm.py',
    'prix.csv',
  ])
  expect(imported(python, 'from .outils import a\n', files, '../../lib/llm.py')).toEqual([
    '../../lib/outils.py',
  ])
})

test('TypeScript mutants change behaviour, and leave types, comments and error messages alone', () => {
  expect(mutants(typescript, 'type T = 1; const é: 2 = a /* && */ && !b')).toEqual([
    'type T = 1; const é: 2 = a /* && */ || !b',
    'type T = 1; const é: 2 = a /* && */ && b',
  ])
  expect(mutants(typescript, "if (a) throw new Error('non')")).toEqual([
    "if (!(a)) throw new Error('non')",
    'if (a) {}',
  ])
})

test('Python mutants change behaviour, and leave docstrings, annotations and error messages alone', () => {
  expect(
    mutants(python, '"""Doc."""\né: Literal[1] = a not in b or c is None\n').map(
      (text) => text.split(' = ')[1],
    ),
  ).toEqual(['a not in b and c is None\n', 'a in b or c is None\n', 'a not in b or c is not None\n'])
  expect(mutants(python, 'Role = Literal["user"]\n')).toEqual([])
  expect(mutants(python, 'if a: raise ValueError("non")\n')).toEqual([
    'if not (a): raise ValueError("non")\n',
    'if a: pass\n',
  ])
})

test.each([
  [typescript, "import './a'\n"],
  [python, 'import a\n'],
])('each of 20,000 imports has its line (%#)', (language, line) => {
  expect(language.imports(line.repeat(20_000), 'solution').at(-1)?.line).toBe(20_000)
})

test('a long TypeScript file keeps its imports', () => {
  expect(imported(typescript, `import './a'\n${'f(1)\n'.repeat(5_000)}`, ['a.ts'])).toEqual(['a.ts'])
})
