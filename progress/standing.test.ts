import { expect, test } from 'vitest'
import { newAttempt, newStamp } from './records'
import { currentIds, historyOf, standingsOf, totalXp, untouched, worthOf } from './standing'

const subject = { exercise: 'piste/kata', language: 'typescript' }
const attempt = (status, worth, where = subject) =>
  newAttempt(where, {
    revision: 'r',
    files: { 'solution.ts': status },
    verdict: { status, tests: [] },
    worth,
  })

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
