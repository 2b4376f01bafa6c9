import fc from 'fast-check'
import { expect, test } from 'vitest'
import { branchDraft, editDraft } from './drafts'
import { mergeProgress, noProgress, progressSchema } from './merge'
import { newAttempt, newStamp } from './records'
import { currentIds, historyOf, standingsOf, totalXp, untouched, worthOf } from './standing'

const subject = { exercise: 'piste/kata', language: 'typescript' }
const attempt = (status, worth, where = subject) =>
  newAttempt(where, { revision: 'r', source: status, verdict: { status, tests: [] }, worth })
const withDrafts = (held, ...drafts) => mergeProgress(held, { records: [], drafts })
const texts = ({ records, drafts }) => [...records, ...drafts].map(({ source }) => source)

test('an exercise counts once, in any language and under any former id', () => {
  const records = [
    attempt('failed', 10),
    attempt('passed', 10),
    attempt('passed', 10, { ...subject, language: 'python' }),
    attempt('passed', 10, { ...subject, exercise: 'piste/ancien' }),
  ]
  const currentId = currentIds([{ id: 'piste/kata', formerly: ['piste/ancien'] }])
  expect(totalXp(standingsOf(records, currentId))).toBe(10)
  expect(historyOf(records, subject, currentId)).toEqual([records[3], records[1], records[0]])
})

test('an exercise that left the course keeps its XP', () => {
  expect(totalXp(standingsOf([attempt('passed', 20)], currentIds([])))).toBe(20)
})

test('an id in use is not taken over by another exercise that once had it', () => {
  expect(currentIds([{ id: 'a' }, { id: 'b', formerly: ['a'] }])('a')).toBe('a')
})

test('a success keeps what it earned when the exercise is later worth more or less', () => {
  const standing = standingsOf([attempt('passed', 10)], currentIds([])).get(subject.exercise)
  expect([worthOf(standing, 50), worthOf(standing, 5), worthOf(untouched, 50)]).toEqual([10, 10, 50])
})

test('a reference seen before solving leaves nothing to earn', () => {
  const standings = standingsOf([{ ...newStamp(subject), kind: 'reference' }], currentIds([]))
  expect(worthOf(standings.get(subject.exercise), 10)).toBe(0)
})

test('edits that follow each other leave no saved text, in whatever order they arrive', () => {
  const first = branchDraft(subject, 'a')
  const second = editDraft(first, 'ab')
  const reopened = branchDraft(subject, 'abc', second)
  expect(texts(withDrafts(noProgress, first, second, reopened))).toEqual(['abc'])
  expect(texts(withDrafts(noProgress, reopened, second, first))).toEqual(['abc'])
})

test('however tabs take turns, the last text of each is kept, whatever their clocks say', () => {
  const turn = fc.record({ tab: fc.nat(3), at: fc.nat() })
  const property = fc.property(fc.array(turn), (turns) => {
    const opened = branchDraft(subject, 'opened')
    const tabs = new Map()
    let held = withDrafts(noProgress, opened)
    for (const [index, { tab, at }] of turns.entries()) {
      const text = `text ${index}`
      const draft = tabs.has(tab) ? editDraft(tabs.get(tab), text) : branchDraft(subject, text, opened)
      tabs.set(tab, draft)
      held = withDrafts(held, { ...draft, at })
    }
    expect(texts(held)).toEqual(expect.arrayContaining([...tabs.values()].map(({ source }) => source)))
  })
  fc.assert(property, { seed: 1 })
})

test('merging a copy that went through JSON a second time changes nothing', () => {
  const here = { records: [attempt('failed', 10)], drafts: [branchDraft(subject, 'here')] }
  const there = { records: [attempt('passed', 10)], drafts: [branchDraft(subject, 'there')] }
  const merged = mergeProgress(here, there)
  expect(texts(merged)).toEqual(['failed', 'passed', 'here', 'there'])
  expect(mergeProgress(merged, progressSchema.parse(JSON.parse(JSON.stringify(there))))).toEqual(merged)
})
