import type { Database, GradingRow, LearnerRow } from '../database/tables'
import { limits } from '../limits'

/** The queue's parts, in the order in which they are served. The database holds these numbers. */
export const lanes = {
  /** The only one that may take a server's last free slot. */
  member: 0,
  teacher: 1,
  memberAgain: 2,
  visitor: 3,
  visitorAgain: 4,
  offender: 5,
} as const

/** What one run took from the others. */
export interface Cost {
  milliseconds: number
  /** It timed out or crashed. */
  interrupted: boolean
}

type Account = Pick<LearnerRow, 'classId' | 'spent' | 'spentSince'>

/** Until the transaction ends. It comes before any change to a learner's gradings, as in a batch of work or an erasure. */
export function lockLearner(transaction: Database, id: string): Promise<Account | undefined> {
  return transaction
    .updateTable('learners')
    .set((row) => ({ spent: row.ref('spent') }))
    .where('id', '=', id)
    .returning(['classId', 'spent', 'spentSince'])
    .executeTakeFirst()
}

function allowance(): number {
  return limits.gradingSecondsPerLearner * 1000
}

function spentLately({ spent, spentSince }: Account): number {
  return Date.now() - spentSince < limits.offenceMinutes * 60_000 ? spent : 0
}

/** Where a learner's next submission waits. */
export function laneOf(account: Account): number {
  if (spentLately(account) >= allowance()) return lanes.offender
  return account.classId === null ? lanes.visitor : lanes.member
}

/** Moves what a learner has waiting, in one exercise or in all. */
export async function changeLane(
  transaction: Database,
  which: Pick<GradingRow, 'learnerId'> & Partial<Pick<GradingRow, 'exercise'>>,
  from: number[],
  lane: number,
): Promise<void> {
  await transaction
    .updateTable('gradings')
    .set({ lane })
    .where((where) => where.and(which))
    .where('lane', 'in', from)
    .where('turn', 'is not', null)
    .execute()
}

/** Counts a run against its author, whose row the transaction has locked. */
export async function charge(
  transaction: Database,
  { learnerId, exercise, lane, earlier }: Pick<GradingRow, 'learnerId' | 'exercise' | 'lane' | 'earlier'>,
  account: Account,
  { milliseconds, interrupted }: Cost,
): Promise<void> {
  const cost = Math.max(milliseconds, interrupted ? allowance() / 2 : 0)
  // A learner does not answer for runs that the teacher or a change of the course asked for.
  if (lane === lanes.teacher) return
  if (earlier !== null) {
    if (cost >= allowance() / 2 && lane !== lanes.offender)
      await changeLane(transaction, { learnerId, exercise }, [lane], lanes.offender)
    return
  }
  const before = spentLately(account)
  const spent = before + cost
  // An offence starts the count of minutes again: an offender is forgiven only after a lull.
  const spentSince = before === 0 || cost >= allowance() / 2 ? Date.now() : account.spentSince
  await transaction.updateTable('learners').set({ spent, spentSince }).where('id', '=', learnerId).execute()
  if (spent >= allowance() && lane !== lanes.offender)
    await changeLane(transaction, { learnerId }, [lanes.member, lanes.visitor], lanes.offender)
}
