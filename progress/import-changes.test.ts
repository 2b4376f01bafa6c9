import fc from 'fast-check'
import { expect, test } from 'vitest'
import { branchDraft, draftOf, editDraft } from './drafts'
import { importChanges } from './import-changes'
import { applyChanges } from './merge'
import { currentIds } from './standing'

const currentId = currentIds([{ id: 'a', formerly: ['ancien'] }])
const work = (text) => ({ 'solution.py': text })
const draft = (exercise, source, at) => ({
  ...branchDraft({ exercise, language: 'python' }, work(source)),
  at,
})
const only = (...drafts) => ({ records: [], drafts })
const imported = (held, file) => applyChanges(held, importChanges(held, file, currentId))

test('an old backup leaves today’s code in the editor, and its own in the history', () => {
  const today = draft('a', 'aujourd’hui', 2)
  const merged = imported(only(today), only(draft('ancien', 'hier', 1)))
  expect(merged.drafts).toEqual([today])
  expect(merged.records).toMatchObject([{ reason: 'conflict', files: work('hier') }])
})

test('a draft carried on elsewhere takes its ancestor’s place, whatever the clocks say', () => {
  const here = draft('a', 'début', Date.UTC(2200))
  const there = editDraft(here, work('suite'))
  expect(imported(only(here), only(there))).toMatchObject({
    drafts: [there],
    records: [{ files: work('début') }],
  })
})

test('a backup brings back code that has since been typed over', () => {
  const saved = draft('a', 'précieux', 1)
  const emptied = editDraft(saved, work(''))
  expect(imported(only(emptied), only(saved))).toMatchObject({
    drafts: [emptied],
    records: [{ files: work('précieux') }],
  })
})

test('a later draft that takes the place of other work is named', () => {
  const there = draft('a', 'là-bas', 2)
  const changes = importChanges(
    only(draft('ancien', 'ici', 1)),
    only(there, draft('b', 'neuf', 2)),
    currentId,
  )
  expect(changes).toMatchObject({ records: [{ files: work('ici') }], displacing: [there] })
})

test('no text is lost, either side may import the other, and a second import adds nothing', () => {
  const drafts = fc
    .uniqueArray(fc.tuple(fc.constantFrom('a', 'ancien', 'b'), fc.constantFrom('x', 'y', 'z'), fc.nat(3)), {
      selector: ([exercise]) => exercise,
    })
    .map((all) => only(...all.map((parts) => draft(...parts))))
  const texts = (...all) =>
    new Set(all.flat().map(({ exercise, files }) => currentId(exercise) + files['solution.py']))
  const opened = (progress) =>
    draftOf(progress.drafts, { exercise: 'a', language: 'python' }, currentId)?.version
  fc.assert(
    fc.property(drafts, drafts, (held, file) => {
      const merged = imported(held, file)
      expect(texts(merged.drafts, merged.records)).toEqual(texts(held.drafts, file.drafts))
      expect(opened(merged)).toEqual(opened(imported(file, held)))
      expect(importChanges(merged, file, currentId)).toMatchObject(only())
    }),
    { seed: 1, numRuns: 500 },
  )
})
