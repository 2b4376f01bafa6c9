import { nanoid } from 'nanoid'
import type { Attempt } from '../../progress/records'
import type { Database, GradingRow } from '../database/tables'
import type { ServedCourse } from '../served-course'
import type { Grader } from './grader'
import { storedVerdict, turns } from './rows'
import { verify } from './verification'

const leaseMilliseconds = 8_000
const pollMilliseconds = 1_000

type Job = Pick<GradingRow, 'learnerId' | 'recordId' | 'faults' | 'verification'> & { lease: string }

export interface Queue {
  /** Looks for work now, rather than at the next poll. */
  wake(): void
  stop(): void
}

/**
 * The queue is the `gradings` table. A server leases a row, renews the lease while it runs, and writes the verdict
 * only if the lease is still its own: a killed server's rows go to the next, and none gets two verdicts.
 */
export function startQueue(database: Database, course: ServedCourse, grader: Grader): Queue {
  let running = 0
  let looking = false
  let lookAgain = false
  let stopped = false

  async function take(): Promise<Job | undefined> {
    for (;;) {
      const now = Date.now()
      const next = await database
        .selectFrom('gradings')
        .select(['learnerId', 'recordId'])
        .where('turn', '>=', turns.teacher)
        .where('freeAt', '<=', now)
        .orderBy('turn')
        .orderBy('queuedAt')
        .limit(1)
        .executeTakeFirst()
      if (!next) return undefined
      const lease = nanoid()
      const taken = await database
        .updateTable('gradings')
        .set({ lease, freeAt: now + leaseMilliseconds })
        .where((where) => where.and(next))
        .where('turn', 'is not', null)
        .where('freeAt', '<=', now)
        .returning(['faults', 'verification'])
        .executeTakeFirst()
      if (taken) return { ...next, ...taken, lease }
    }
  }

  async function update({ learnerId, recordId, lease }: Job, changes: Partial<GradingRow>): Promise<void> {
    await database
      .updateTable('gradings')
      .set(changes)
      .where((where) => where.and({ learnerId, recordId, lease }))
      .execute()
  }

  async function grade(job: Job): Promise<void> {
    const record = await database
      .selectFrom('records')
      .select('body')
      .where((where) => where.and({ learnerId: job.learnerId, id: job.recordId }))
      .executeTakeFirst()
    // Its learner has just been erased.
    if (!record) return
    const { verification, revision, verdict } = await verify(
      grader,
      course,
      JSON.parse(record.body) as Attempt,
    )
    await update(job, {
      turn: null,
      lease: null,
      freeAt: 0,
      // What failed the tests of its own day is not excused by their having changed since.
      verification:
        verification === 'outdated' && job.verification === 'rejected' ? 'rejected' : verification,
      revision,
      verdict: verdict ? storedVerdict(verdict) : null,
    })
  }

  function report(error: unknown): void {
    if (!stopped) console.error(`Une vérification sera reprise plus tard : ${String(error)}`)
  }

  async function work(job: Job): Promise<void> {
    const renew = (): void => void update(job, { freeAt: Date.now() + leaseMilliseconds }).catch(report)
    const renewal = setInterval(renew, leaseMilliseconds / 4)
    try {
      await grade(job)
    } catch (error) {
      report(error)
      const freeAt = Date.now() + Math.min(2 ** job.faults, 300) * 1000
      await update(job, { lease: null, freeAt, faults: job.faults + 1 }).catch(report)
    } finally {
      clearInterval(renewal)
      running--
      wake()
    }
  }

  async function look(): Promise<void> {
    while (!stopped && running < grader.size) {
      const job = await take()
      if (!job) return
      running++
      void work(job)
    }
  }

  function wake(): void {
    lookAgain = looking
    if (looking) return
    looking = true
    void look()
      .catch(report)
      .finally(() => {
        looking = false
        if (lookAgain) wake()
      })
  }

  const poll = setInterval(wake, pollMilliseconds)
  wake()
  return {
    wake,
    stop() {
      stopped = true
      clearInterval(poll)
    },
  }
}
