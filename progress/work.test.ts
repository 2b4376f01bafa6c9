import { expect, test } from 'vitest'
import { sameWork, workLength, workText } from './work'

const work = { 'a.py': 'un', 'b.py': 'deux' }

test('the order of its files makes no other work', () => {
  const reordered = { 'b.py': 'deux', 'a.py': 'un' }
  expect([sameWork(work, reordered), workText(reordered)]).toEqual([true, workText(work)])
})

test.each([
  ['edited', { ...work, 'b.py': 'trois' }],
  ['added', { ...work, 'c.py': '' }],
  ['renamed', { 'a.py': 'un', 'c.py': 'deux' }],
])('a file that is %s makes another work', (_, other) => {
  expect([sameWork(work, other), sameWork(other, work)]).toEqual([false, false])
  expect(workText(other)).not.toBe(workText(work))
})

test('every file counts toward a work’s length', () => {
  expect(workLength(work)).toBe(6)
})
