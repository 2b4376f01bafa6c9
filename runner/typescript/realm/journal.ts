import type { RealmEvent } from '../../events'
import { limits } from '../../limits'
import type { Problem } from '../../problem'

interface Journal {
  post(event: RealmEvent): void
  /** The paths of the program's modules, by index. */
  paths: string[]
  /** The index of the test that is running. */
  test?: number
  /** The index of the last test that started. */
  latest?: number
  /** Why the running test fails, whatever Vitest concludes. */
  problem: Problem | undefined
  outputLeft: Map<number | undefined, number>
  attachmentsLeft: number
}

/** Where the run stands, for the parts of the realm that code calls at any time: console, timers, `expect`. */
export const journal: Journal = {
  post() {},
  paths: [],
  problem: undefined,
  outputLeft: new Map(),
  attachmentsLeft: 0,
}

export function openJournal(post: Journal['post'], paths: string[]): void {
  Object.assign(journal, { post, paths, test: undefined, latest: undefined, outputLeft: new Map() })
}

export function clip(text: string): string {
  return text.length > limits.textCharacters ? `${text.slice(0, limits.textCharacters - 1)}…` : text
}

/** Fails a test for good, or the loading when none has started. No `catch` in a solution can undo it. */
export function fail(problem: Problem, test: number | undefined = journal.test ?? journal.latest): void {
  if (test === undefined) journal.post({ type: 'aborted', status: 'load-error', problem })
  else if (test === journal.test) journal.problem ??= problem
  else journal.post({ type: 'result', test, status: 'failed', problem })
}

export function beginTest(test: number): void {
  Object.assign(journal, {
    test,
    latest: test,
    problem: undefined,
    attachmentsLeft: limits.attachmentsPerTest,
  })
}

export function endTest(status: 'passed' | 'skipped'): void {
  const { test, problem } = journal
  journal.test = undefined
  if (test !== undefined) journal.post({ type: 'result', test, status: problem ? 'failed' : status, problem })
}

/** A line costs this much besides its characters, which also bounds the number of messages. */
const lineCost = 20

/** `text` is not called once the limit is reached, so that a million lines cost next to nothing. */
export function print(text: () => string): void {
  const { test, outputLeft } = journal
  const left = outputLeft.get(test) ?? limits.outputCharacters
  if (left < 0) return
  const line = `${text()}\n`
  const cut = line.length > left
  outputLeft.set(test, cut ? -1 : Math.max(0, left - line.length - lineCost))
  journal.post({ type: 'output', test, text: cut ? line.slice(0, left) : line, cut })
}

export function attach(name: string, body: string): void {
  const { test } = journal
  if (test === undefined || journal.attachmentsLeft-- <= 0) return
  journal.post({ type: 'attachment', test, name: clip(name), body: clip(body) })
}
