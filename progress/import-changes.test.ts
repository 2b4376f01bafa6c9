import fc from 'fast-check'
import { expect, test } from 'vitest'
import { branchDraft, editDraft } from './drafts'
import { importChanges } from './import-changes'
import { mergeProgress } from './merge'
import { currentIds } from './standing'

const currentId = currentIds([{ id: 'a', formerly: ['ancien'] }])
const draft = (exercise, source, at) => ({ ...branchDraft({ exercise, language: 'python' }, source), at })
const only = (...drafts) => ({ records: [], drafts })
const imported = (held, file) => mergeProgress(held, importChanges(held, file, currentId))

test('an old backup leaves today’s code in the editor, and its own in the history', () => {
  const today = draft('a', 'aujourd’hui', 2)
  const merged = imported(only(today), only(draft('ancien', 'hier', 1)))
  expect(merged.drafts).toEqual([today])
  expect(merged.records).toMatchObject([{ reason: 'conflict', source: 'hier' }])
})

test('a draft carried on elsewhere replaces its ancestor, whatever the clocks say', () => {
  const here = draft('a', 'début', 9)
  const there = { ...editDraft(here, 'suite'), at: 1 }
  expect(imported(only(here), only(there))).toEqual(only(there))
})

test('no text is lost, and a second import adds nothing', () => {
  const drafts = fc
    .uniqueArray(fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.constantFrom('x', 'y', 'z'), fc.nat(3)), {
      selector: ([exercise]) => exercise,
    })
    .map((all) => only(...all.map((parts) => draft(...parts))))
  const texts = (...all) => new Set(all.flat().map(({ exercise, source }) => exercise + source))
  fc.assert(
    fc.property(drafts, drafts, (held, file) => {
      const merged = imported(held, file)
      expect(texts(merged.drafts, merged.records)).toEqual(texts(held.drafts, file.drafts))
      expect(importChanges(merged, file, currentId)).toEqual(only())
    }),
    { seed: 1 },
  )
})
