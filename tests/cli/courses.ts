import type { Tree } from './command'

export function readme(header = '', body = 'Double un nombre.', title = 'Le double') {
  return `---\ntitle: ${title}\nlevel: Débutant\nxp: 10\n${header}---\n${body}\n`
}

export function testFile(...tests: string[]) {
  return [
    "import { describe, expect, test } from 'vitest'",
    "import { double } from './solution'",
    ...tests,
  ].join('\n')
}

export function doubling(body: string, before = '') {
  return `${before}export const double = (n: number): number => ${body}\n`
}

export function under(folder: string, tree: Tree): Tree {
  return Object.fromEntries(Object.entries(tree).map(([path, content]) => [`${folder}/${path}`, content]))
}

/** A sound TypeScript exercise, with `changes` laid over its files. */
export function exercise(name: string, changes: Tree = {}): Tree {
  return under(`exercises/piste/${name}`, {
    'README.md': readme('', undefined, `Exercice ${name}`),
    'typescript/starter.ts': doubling('n'),
    'typescript/solution.ts': doubling('n * 2'),
    'typescript/visible.test.ts': testFile("test('Deux', () => expect(double(2)).toBe(4))"),
    ...changes,
  })
}

export function course(...parts: Tree[]): Tree {
  const base = {
    'exercises/README.md': '---\ntitle: Essai\nid: essai\n---\n',
    'exercises/piste/README.md': '---\ntitle: Piste\n---\n',
  }
  return Object.assign(base, ...parts)
}

export const hiddenTests = testFile(
  '// hint: Pense aux impairs.',
  "test('Trois', () => expect(double(3)).toBe(6))",
)
