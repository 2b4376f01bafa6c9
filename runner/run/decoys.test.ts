import fc from 'fast-check'
import { expect, test } from 'vitest'
import { placeDecoys, settleDecoys } from './decoys'

function settled(statuses, indexes, interruption?) {
  const log = { characters: 0, interruption, tests: statuses.map((status) => ({ skipped: false, status })) }
  settleDecoys(log, indexes)
  return log.interruption?.problem.code ?? log.tests.map(({ status }) => status)
}

test('decoys take distinct places, anywhere among the tests', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 50 }), (tests) => {
      const [first, second] = placeDecoys(tests)
      return first >= 0 && first < second && second < tests + 2
    }),
    { seed: 1 },
  )
  expect(new Set(Array.from({ length: 200 }, () => placeDecoys(2)).flat()).size).toBe(4)
})

test('decoys that fail leave no trace', () => {
  expect(settled(['failed', 'passed', 'failed', 'skipped'], [0, 2])).toEqual(['passed', 'skipped'])
})

test.each(['passed', 'skipped', 'not-run'])(
  'one that is %s, among tests that pass, is a forgery',
  (status) => {
    expect(settled(['failed', 'passed', status, 'passed'], [0, 2])).toBe('forged')
  },
)

test('a run that stops before a decoy is no forgery', () => {
  expect(settled(['failed', 'not-run', 'not-run'], [1, 2])).toEqual(['failed'])
  expect(settled(['timeout', 'not-run', 'not-run'], [1, 2], { problem: { code: 'timeout' } })).toBe('timeout')
})
