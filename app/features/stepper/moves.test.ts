import { expect, it } from 'vitest'
import type { Step } from '../../../runner/probes/probe'
import { backOver, out, over, resumesAt, toLine } from './moves'

// A test starts two tasks. The first calls a function and waits; the second runs meanwhile.
const steps = (
  [
    ['line', 0, 1],
    ['call', 1, 2, 0],
    ['line', 1, 3, 0],
    ['call', 3, 7, 2],
    ['return', 3, 7, 2],
    ['line', 1, 4, 0],
    ['call', 6, 7, 0],
    ['return', 6, 7, 0],
    ['return', 1, 5, 0],
    ['return', 0, 1],
  ] as const
).map(([kind, frame, line, caller]): Step => ({
  kind,
  frame,
  caller,
  file: 'f',
  lines: [line, line],
  variables: [],
  printed: 0,
}))
const fromEach = (move) => steps.map((_, at) => move(steps, at))

it('steps over calls and other tasks, both ways', () => {
  expect(fromEach(over)).toEqual([9, 2, 5, 4, 5, 8, 7, 9, 9, 9])
  expect(fromEach(backOver)).toEqual([0, 0, 1, 2, 3, 2, 0, 6, 5, 0])
})

it('finishes a call on its result, then goes to its caller', () => {
  expect(fromEach(out)).toEqual([9, 8, 8, 4, 5, 8, 7, 9, 9, 9])
})

it('tells a task that resumes from a caller that gets its answer', () => {
  expect(steps.flatMap((_, at) => (resumesAt(steps, at) ? [at] : []))).toEqual([8])
})

it('goes to the next visit of a line, or back to the first', () => {
  expect([0, 4, 8].map((at) => toLine(steps, at, 'f', 7))).toEqual([3, 6, 3])
})
