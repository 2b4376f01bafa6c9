import type { Database, GradingRow } from '../database/tables'

/** The columns that a subscriber is told. The verdict is in the row of `learnerId` and `recordId`. */
export const announced = [
  'learnerId',
  'recordId',
  'exercise',
  'language',
  'claimed',
  'verification',
  'suspect',
] as const

export type StoredGrading = Pick<GradingRow, (typeof announced)[number]>

/**
 * Runs in the transaction that stores the grading, with the learner's row locked. So what a subscriber writes is stored
 * with the grading, exactly once, whichever server graded and whenever that server is killed. If the subscriber throws,
 * nothing is stored and the attempt is graded again later. Slow work, such as a call to another server, does not belong
 * here: write a row that says what to send, and send it afterwards.
 */
export type GradingSubscriber = (grading: StoredGrading, transaction: Database) => Promise<void>

/** Tells of each grading: an attempt's first, the one after a change of suite, and the one that a copy inherits. */
export interface GradingFeed {
  subscribe(subscriber: GradingSubscriber): void
  announce(gradings: StoredGrading[], transaction: Database): Promise<void>
}

export function createGradingFeed(): GradingFeed {
  const subscribers: GradingSubscriber[] = []
  return {
    subscribe: (subscriber) => void subscribers.push(subscriber),
    async announce(gradings, transaction) {
      for (const grading of gradings)
        for (const subscriber of subscribers) await subscriber(grading, transaction)
    },
  }
}
