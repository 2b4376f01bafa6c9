import { setImmediate } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { streamOf } from '../http/pauses'
import { tidyName } from '../names'
import { cellsAt, cellsOf } from './cells'
import { gradesCsv, gradesCsvParts } from './csv'
import { factsOf } from './facts'

const minute = 60_000

/** Runs as `[minute, one letter per test, verification, minute received]`, looked at on minute `now`. */
function cell(now, ...runs) {
  const facts = runs.map(([at, tests, verification = null, received = at]) => ({
    kind: 'attempt',
    exercise: 'a',
    language: 'python',
    revision: 'r',
    hints: 0,
    status: verification ? 'passed' : 'failed',
    madeAt: at * minute,
    receivedAt: received * minute,
    tests,
    verification,
  }))
  return cellsAt(cellsOf(facts, []), now * minute).a
}

const failures = (count) => Array.from({ length: count }, () => [0, 'ff'])

test.each([
  ['four failed runs', false, cell(1, ...failures(4))],
  ['five failed runs', true, cell(1, ...failures(5))],
  ['five, one of them a claim that did not hold', true, cell(1, ...failures(4), [1, 'pp', 'rejected'])],
  ['five, then a success', false, cell(60, ...failures(5), [1, 'pp', 'verified'])],
  ['nine minutes after the first run', false, cell(9, [0, 'ff'])],
  ['ten minutes after it', true, cell(10, [0, 'ff'])],
  ['a test newly passed meanwhile', false, cell(14, [0, 'ff'], [5, 'pf'])],
  ['a test that passed again', true, cell(14, [0, 'pf'], [3, 'ff'], [5, 'pf'])],
])('stuck after %s: %s', (_, stuck, found) => {
  expect(found.stuck).toBe(stuck)
})

test('an older success that another device sends later does not move the date', () => {
  expect(cell(99, [5, 'pp', 'verified', 5], [1, 'pp', 'verified', 90]).solvedAt).toBe(5 * minute)
})

test('a wrong clock on the learner’s machine is put right', () => {
  const record = { kind: 'reference', id: 'x', exercise: 'a', language: 'python', at: 5 * minute }
  expect(factsOf(record, (id) => id, { now: 100 * minute, lag: 93 * minute }).madeAt).toBe(98 * minute)
})

test('the CSV dates a success in the teacher’s zone, and says whether it is late', () => {
  const solvedAt = Date.UTC(2027, 0, 4, 23, 30)
  const rows = [{ name: 'A; "B"', cells: { a: { ...cell(0, [0, 'pp', 'verified']), solvedAt } } }]
  const options = { timeZone: 'Europe/Paris', assignments: [{ exercises: ['a'], dueAt: solvedAt - minute }] }
  expect(gradesCsv(rows, [{ id: 'a', title: 'T' }], options).split('\r\n')[1]).toBe(
    '"A; ""B""";T;a;oui;05/01/2027 00:30;oui;1;0;non;',
  )
})

test.each([
  ['in the last second of the due minute', 'non', [[10, 0]], 11 * minute - 1],
  ['the minute after', 'oui', [[10, 0]], 11 * minute],
  [
    'with a catch-up that has no date',
    'non',
    [
      [null, 1],
      [10, 0],
    ],
    99 * minute,
  ],
  [
    'with an earlier list that has no date',
    'oui',
    [
      [null, 0],
      [10, 1],
    ],
    99 * minute,
  ],
  [
    'with a later date in another assignment',
    'non',
    [
      [100, 0],
      [10, 1],
    ],
    99 * minute,
  ],
])('late, %s: %s', (_, word, given, solvedAt) => {
  const assignments = given.map(([due, givenAt]) => ({
    exercises: ['a'],
    dueAt: due && due * minute,
    givenAt,
  }))
  const rows = [{ name: 'A', cells: { a: { state: 'verified', solvedAt } } }]
  expect(
    gradesCsv(rows, [{ id: 'a', title: 'T' }], { assignments })
      .split('\r\n')[1]
      .split(';')[5],
  ).toBe(word)
})

test('other work goes on while a large CSV is written', async () => {
  const exercises = Array.from({ length: 200 }, (_, index) => ({ id: `e${index}`, title: 'T' }))
  let written = 0
  const rows = Array.from({ length: 300 }, () => ({
    name: 'A',
    get cells() {
      written++
      return {}
    },
  }))
  const text = new Response(streamOf(gradesCsvParts(rows, exercises))).text()
  await setImmediate()
  await setImmediate()
  expect(written).toBeLessThan(300)
  expect((await text).split('\r\n')).toHaveLength(60_002)
})

test('no name becomes a formula, another cell or another line', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'=+-@＝ \t\r\n\u200B\0;,"\'a1') })
  fc.assert(
    fc.property(typed, (name) => {
      const lines = gradesCsv([{ name: tidyName(name), cells: {} }], [{ id: 'a', title: 'T' }]).split(
        /\r\n?|\n/,
      )
      expect(lines).toHaveLength(3)
      expect(lines[1]).toMatch(/^("([^"]|"")*"|[^;,"]*);T;a;non;/)
      expect(lines[1]).not.toMatch(/^"?\s*[=+\-@＝]/)
    }),
    { seed: 7, numRuns: 500 },
  )
})
