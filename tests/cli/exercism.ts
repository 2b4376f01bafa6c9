import type { Tree } from './command'
import { under } from './courses'

export function repository(language: string, exercises: Record<string, Tree>): Tree {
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

export function config(solution: string, tests: string, example: string) {
  return JSON.stringify({
    authors: ['an-author'],
    files: { solution: [solution], test: [tests], example: [example] },
  })
}

export const counter: Tree = {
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
