import type { Expression, ExpressionBuilder, SqlBool } from 'kysely'
import type { Attempt } from '../../progress/records'
import type { Database, GradingRow, Tables } from '../database/tables'
import type { ServedCourse } from '../served-course'
import { announced, type GradingFeed } from './feed'
import type { Grader } from './grader'
import { lockLearner } from './lanes'
import { storedVerdict } from './rows'
import { gradedWork, resultOf, runKeyOf, verificationOf } from './verification'

export interface Outcome {
  row: Pick<GradingRow, 'verification' | 'suiteKey' | 'runKey' | 'verdict'> & {
    suspect?: GradingRow['suspect']
  }
  /** The run timed out or crashed. */
  interrupted: boolean
}

/** A page chooses the revision that it sends: only one that this server gave out is believed. */
async function wasServed(database: Database, course: ServedCourse, attempt: Attempt): Promise<boolean> {
  const served = await database
    .selectFrom('revisions')
    .select('exercise')
    .where((where) => where.and({ revision: attempt.revision, language: attempt.language }))
    .execute()
  return served.some(({ exercise }) => course.currentId(exercise) === course.currentId(attempt.exercise))
}

/** A forgery that is caught once is a forgery, however many runs missed it. Otherwise one pass is enough. */
function settledOutcome(
  database: Database,
  runKey: string,
): Promise<Pick<GradingRow, 'verification' | 'suspect' | 'verdict'> | undefined> {
  return database
    .selectFrom('gradings')
    .select(['verification', 'suspect', 'verdict'])
    .where('runKey', '=', runKey)
    .where((where) => where.or({ suspect: 1, verification: 'verified' }))
    .orderBy('suspect', 'desc')
    .limit(1)
    .executeTakeFirst()
}

/** Holds an attempt to today's suite. `earlier` is what another suite made of it. */
export async function outcomeOf(
  { database, course, grader }: { database: Database; course: ServedCourse; grader: Grader },
  attempt: Attempt,
  earlier: GradingRow['earlier'],
): Promise<Outcome> {
  const variant = course.variant(course.currentId(attempt.exercise), attempt.language)
  // What failed the suite of its own day is not excused by its having changed since.
  const forEarlierSuite = earlier
    ? earlier !== 'rejected'
    : attempt.revision !== variant?.revision && (await wasServed(database, course, attempt))
  if (!variant) {
    const verification = earlier ?? (forEarlierSuite ? 'outdated' : 'rejected')
    return { row: { verification, suiteKey: '', runKey: null, verdict: null }, interrupted: false }
  }
  const work = gradedWork(variant, attempt)
  const keys = { suiteKey: variant.suiteKey, runKey: runKeyOf(variant, work) }
  const settled = await settledOutcome(database, keys.runKey)
  if (settled) return { row: { ...keys, ...settled }, interrupted: false }
  const verdict = await grader.grade(variant.suite, work)
  const result = resultOf(verdict)
  return {
    row: {
      ...keys,
      verification: verificationOf(result, forEarlierSuite),
      suspect: result.suspect,
      verdict: storedVerdict(verdict),
    },
    interrupted: verdict.status === 'timeout' || verdict.status === 'crashed',
  }
}

/** Code that draws lots, or runs close to its limit, may pass one run and fail the next: its copies get one grade. */
export async function alignCopies(database: Database, feed: GradingFeed, runKey: string): Promise<void> {
  const settled = await settledOutcome(database, runKey)
  if (!settled) return
  const differing = (row: ExpressionBuilder<Tables, 'gradings'>): Expression<SqlBool> =>
    row.and([
      row('runKey', '=', runKey),
      row('verification', '!=', settled.verification).or('suspect', '!=', settled.suspect),
    ])
  const authors = await database
    .selectFrom('gradings')
    .select('learnerId')
    .distinct()
    .where(differing)
    .execute()
  for (const { learnerId } of authors)
    await database.transaction().execute(async (transaction) => {
      await lockLearner(transaction, learnerId)
      const changed = await transaction
        .updateTable('gradings')
        .set(settled)
        .where('learnerId', '=', learnerId)
        .where(differing)
        .returning(announced)
        .execute()
      await feed.announce(changed, transaction)
    })
}
