import type { Files, SuiteSources } from '../../../runner/suite'

export function workOf(source: string): Files {
  return { 'solution.ts': source }
}

export function sourcesOf(visible: string, hidden?: string, support: Files = {}, timeout = 5): SuiteSources {
  return {
    language: 'typescript',
    timeout,
    support,
    visible: { path: 'visible.test.ts', files: { 'visible.test.ts': visible } },
    hidden: hidden ? { path: 'hidden.test.ts', files: { 'hidden.test.ts': hidden } } : undefined,
  }
}

const visible = `import { expect, it } from 'vitest'
import { double, pair } from './solution'
it('one', async () => {
  expect(await double(1)).toBe(2)
})
it('two', async () => {
  expect(await double(2)).toBe(4)
})
it('pair', async () => {
  expect(await pair(3)).toStrictEqual({ values: [3, 3] })
})`

const hidden = `import { expect, it } from 'vitest'
import { double } from './solution'
// hint: Think of large numbers.
it.each([[70701, 141402], [80801, 161602]])('doubles %i', async (given, wanted) => {
  expect(await double(given)).toBe(wanted)
})`

export const kata = sourcesOf(visible, hidden)
export const rightDouble = 'export const double = (n: number) => n * 2\n'
export const rightPair = 'export const pair = (n: number) => ({ values: [n, n] })\n'
export const right = rightDouble + rightPair
