import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { branchDraft, draftKey, editDraft } from './drafts'
import { importChanges } from './import-changes'
import { applyChanges, mergeProgress, noProgress, progressSchema } from './merge'
import { newStamp } from './records'

const settings = { seed: 1, numRuns: 300 }
const subject = { exercise: 'piste/kata', language: 'typescript' }
const only = (...drafts) => ({ records: [], drafts })
const merged = (...all) => all.reduce(mergeProgress, noProgress)
const applied = (...all) => all.reduce(applyChanges, noProgress)
/** Only the second file differs from one work to another. */
const work = (text) => ({ 'panier.ts': '', 'solution.ts': text })
const textOf = (item) => `${draftKey(item)} ${item.files['solution.ts']}`
const texts = ({ records, drafts }) => new Set([...records, ...drafts].map(textOf))
const staying = ({ drafts }) => new Map(drafts.map((draft) => [draftKey(draft), draft]))

afterEach(() => void vi.useRealTimers())

/** Three devices with wrong clocks type, reopen their editor, save a text, and receive each other's work. */
const sessions = fc.array(
  fc.record({
    device: fc.nat(2),
    action: fc.constantFrom('type', 'type', 'type', 'reopen', 'save', 'receive'),
    from: fc.nat(2),
    clock: fc.nat(8),
  }),
  { minLength: 5, maxLength: 40, size: 'max' },
)

/** Gives each state that a device went through, and the texts from which an editor went on. */
function play(steps) {
  const devices = [0, 1, 2].map(() => ({ held: noProgress, opened: undefined, edited: undefined }))
  const outdated = new Set()
  const states = steps.map(({ device: which, action, from, clock }, index) => {
    vi.setSystemTime(clock)
    const device = devices[which]
    const [stored] = device.held.drafts
    const files = work(`texte ${index}`)
    if (action === 'reopen') Object.assign(device, { opened: stored, edited: undefined })
    if (action === 'receive') device.held = applyChanges(device.held, devices[from].held)
    if (action === 'save') {
      const record = { ...newStamp(subject), kind: 'text', reason: 'reset', files }
      device.held = applyChanges(device.held, { records: [record], drafts: [] })
    }
    if (action === 'type') {
      const { opened, edited } = device
      if (edited ?? opened) outdated.add(textOf(edited ?? opened))
      device.edited = edited ? editDraft(edited, files, stored) : branchDraft(subject, files, opened, stored)
      device.held = applyChanges(device.held, only(device.edited))
      expect(device.held.drafts, 'what was just typed is the draft').toEqual([device.edited])
    }
    return device.held
  })
  return { states, outdated }
}

const threeStates = fc.tuple(sessions, fc.nat(), fc.nat(), fc.nat()).map(([steps, ...picks]) => {
  const { states, outdated } = play(steps)
  return { picked: picks.map((pick) => states[pick % states.length]), outdated }
})

const whole = (progress) => [new Map(progress.records.map((item) => [item.id, item])), staying(progress)]

test('merging or importing in any order and grouping gives the same records and drafts, and every text', () => {
  const imported = (...files) =>
    files.reduce(
      (held, file) =>
        applyChanges(
          held,
          importChanges(held, file, (id) => id),
        ),
      noProgress,
    )
  const property = fc.property(threeStates, ({ picked: [a, b, c] }) => {
    const all = merged(a, b, c)
    expect(texts(all)).toEqual(new Set([a, b, c].flatMap((state) => [...texts(state)])))
    for (const [x, y, z] of [
      [a, b, c],
      [a, c, b],
      [b, a, c],
      [b, c, a],
      [c, a, b],
      [c, b, a],
    ])
      for (const result of [merged(x, y, z), merged(x, merged(y, z)), merged(all, x), imported(x, y, z)])
        expect(whole(result)).toEqual(whole(all))
  })
  fc.assert(property, settings)
})

test('changes apply in either order, and once', () => {
  const outcome = (progress) => [texts(progress), staying(progress)]
  const property = fc.property(threeStates, ({ picked: [a, b] }) => {
    const both = applyChanges(a, b)
    expect(outcome(applyChanges(b, a))).toEqual(outcome(both))
    for (const again of [a, b, both])
      expect(applyChanges(both, progressSchema.parse(JSON.parse(JSON.stringify(again))))).toEqual(both)
  })
  fc.assert(property, settings)
})

test('changes in any grouping end with the same draft, and every text that nobody went on editing', () => {
  const property = fc.property(threeStates, ({ picked: [a, b, c], outdated }) => {
    const current = (all) => new Set([...all].filter((text) => !outdated.has(text)))
    const wanted = current([a, b, c].flatMap((state) => [...texts(state)]))
    for (const result of [applied(a, b, c), applied(a, applied(b, c)), applied(applied(c, a), b)]) {
      expect(staying(result)).toEqual(staying(applied(a, b, c)))
      expect(current(texts(result))).toEqual(wanted)
    }
  })
  fc.assert(property, settings)
})

test('drafts in conflict leave the same texts and the same drafts, in any order and grouping', () => {
  const draft = fc
    .tuple(fc.constantFrom('a', 'b'), fc.constantFrom('x', 'y', 'z'), fc.nat(2))
    .map(([exercise, source, at]) => ({ ...branchDraft({ ...subject, exercise }, work(source)), at }))
  const orders = fc
    .array(draft, { minLength: 2 })
    .chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length }), fc.nat(all.length)),
    )
  const property = fc.property(orders, ([all, shuffled, cut]) => {
    const result = applyChanges(
      applied(only(...shuffled.slice(0, cut))),
      applied(only(...shuffled.slice(cut))),
    )
    expect(staying(result)).toEqual(staying(applied(only(...all))))
    expect(texts(result)).toEqual(texts(only(...all)))
  })
  fc.assert(property, settings)
})

test('edits that follow each other leave no saved text, though the clock goes back', () => {
  const first = branchDraft(subject, work('a'))
  vi.setSystemTime(0)
  const second = editDraft(first, work('ab'))
  const reopened = branchDraft(subject, work('abc'), second)
  expect(applied(only(first, second, reopened))).toEqual(only(reopened))
  expect(applied(only(reopened, second, first))).toEqual(only(reopened))
})

test('a stored edit that is dated before its parent is kept all the same', () => {
  const parent = branchDraft(subject, work('a'))
  const child = { ...editDraft(parent, work('ab')), at: 0 }
  expect(texts(applied(only(parent, child)))).toEqual(texts(only(parent, child)))
})
