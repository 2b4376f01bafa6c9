import { describe, expect, it } from 'vitest'
import * as python from '../runner/python/kata'
import { collected } from '../runner/sandboxes'
import * as typescript from '../runner/typescript/kata'
import { diagnosing } from './diagnosing'

/** The tests import `add` from the first file, which takes it from `file`. */
const subjects = [
  {
    id: 'typescript',
    sources: typescript.sourcesOf(`import { expect, it } from 'vitest'
      import { add } from './solution'
      it('adds', () => {
        const list = [1]
        expect(add(list)).toEqual([1, 2])
        expect(list).toEqual([1])
      })`),
    first: { 'solution.ts': "export { add } from './lists'" },
    file: 'lists.ts',
    mistakes: {
      return: '\nexport function add(list) { [...list, 2] }',
      print: '\nexport function add(list) { console.log([...list, 2]) }',
      mutation: '\nexport function add(list) { list.push(2); return list }',
      'invalid-character': '\nexport const add = () => 3 − 1',
    },
    flood: '\nexport function add() { console.log("x".repeat(50_000)) }',
  },
  {
    id: 'python',
    sources: python.sourcesOf(
      'from solution import add\ndef test_it():\n    items = [1]\n    assert add(items) == [1, 2]\n    assert items == [1]\n',
    ),
    first: { 'solution.py': 'from lists import add' },
    file: 'lists.py',
    mistakes: {
      return: '\ndef add(items): [*items, 2]',
      print: '\ndef add(items): print([*items, 2])',
      mutation: '\ndef add(items): items.append(2); return items',
      'invalid-character': '\ndef add(items): return 3 − 1',
    },
    flood: '\ndef add(items): print("x" * 50_000)',
  },
]

describe.each(subjects)('in $id', async ({ id, sources, first, file, mistakes, flood }) => {
  const { runner, diagnose } = diagnosing(id)
  const suite = await collected(runner, sources, { ...first, [file]: mistakes.return })
  const diagnosesOf = async (source) => (await diagnose(suite, { ...first, [file]: source })).diagnoses

  it.each(Object.entries(mistakes))(
    'a diagnosis of kind %s points into the file at fault',
    async (kind, source) => {
      expect(await diagnosesOf(source)).toMatchObject([{ kind, position: { file, line: 2 } }])
    },
  )

  it('a function that prints past the limit of the output is still told to return', async () => {
    expect(await diagnosesOf(flood)).toMatchObject([{ kind: 'print' }])
  })
})
