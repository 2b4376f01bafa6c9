import type { Cell, Verification } from '../api'
import type { VerifiedFacts } from './facts'

const stuckAfter = { failedRuns: 5, milliseconds: 10 * 60_000 }

const bestFirst: Verification[] = ['verified', 'queued', 'outdated', 'rejected']

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

export function bestVerification(all: { verification: Verification | null }[]): Verification | undefined {
  return bestFirst.find((wanted) => all.some(({ verification }) => verification === wanted))
}

/** When a test last passed for the first time or, if none has, when the first run was. */
function lastProgress(attempts: VerifiedFacts[]): number | undefined {
  const passed = new Set<string>()
  let at = attempts[0]?.madeAt
  for (const { language, revision, tests, madeAt, verification } of attempts) {
    if (verification === 'rejected') continue
    const before = passed.size
    for (const { index } of tests.matchAll(/p/g)) passed.add(`${language} ${revision} ${index}`)
    if (passed.size > before) at = madeAt
  }
  return at
}

/** `facts` are one exercise's, oldest first. `revealed` says that the server gave the reference before a success. */
function cellOf(facts: VerifiedFacts[], revealed: boolean, now: number): Cell {
  const attempts = facts.filter(({ kind }) => kind === 'attempt')
  const state = bestVerification(attempts) ?? 'started'
  const success = attempts.find(({ verification }) => verification === 'verified')
  const seen = facts.find(({ kind }) => kind === 'reference')
  const seenFirst = revealed || (seen && (!success || seen.madeAt < success.madeAt))
  const stalled = (): boolean =>
    attempts.filter(({ status, verification }) => status !== 'passed' || verification === 'rejected')
      .length >= stuckAfter.failedRuns || now - (lastProgress(attempts) ?? now) >= stuckAfter.milliseconds
  return {
    state,
    stuck: (state === 'started' || state === 'rejected') && stalled(),
    attempts: attempts.length,
    hints: facts.reduce((most, { hints }) => Math.max(most, hints), 0),
    reference: seenFirst ? 'before-success' : seen ? 'after-success' : 'unseen',
    solvedAt: success?.receivedAt,
    lastAt: facts.at(-1)?.madeAt ?? 0,
  }
}

/** One learner's cells, by exercise. */
export function cellsOf(facts: VerifiedFacts[], revealed: string[], now: number): Record<string, Cell> {
  const groups = groupBy(
    facts.filter(({ kind }) => kind !== 'text').sort((a, b) => a.madeAt - b.madeAt),
    ({ exercise }) => exercise,
  )
  return Object.fromEntries(
    [...new Set([...groups.keys(), ...revealed])].map((exercise) => [
      exercise,
      cellOf(groups.get(exercise) ?? [], revealed.includes(exercise), now),
    ]),
  )
}
