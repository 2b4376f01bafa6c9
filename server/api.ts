import type { Reference } from '../course/site-data'
import type { Draft } from '../progress/drafts'
import type { Attempt } from '../progress/records'
import type { Verdict } from '../runner/verdict'

// What the routes under `api/` answer. Times are milliseconds since 1970. A refusal is `{ message }`, in French.

/** The server's word on a claimed success. `outdated` fails today's tests but was written for earlier ones. */
export type Verification = 'queued' | 'verified' | 'rejected' | 'outdated'

export interface Assignment {
  id: string
  title: string
  exercises: string[]
  dueAt: number | null
}

export interface Membership {
  name: string
  className: string
  assignments: Assignment[]
}

export interface LearnerStatus {
  /** Absent for a visitor, who is in no class. */
  member?: Membership
  /** Goes up by one with each batch of work received. */
  version: number
  /** The best one of each exercise. */
  verifications: Record<string, Verification>
}

/** What the server holds of a learner's work. */
export interface WorkIndex {
  version: number
  records: string[]
  drafts: Record<string, Draft['version']>
}

export interface Receipt {
  version: number
  /** The ids of the records, and the keys of the drafts, that can't be stored. */
  refused: string[]
}

export interface ClassSummary {
  id: string
  name: string
  learners: number
}

export interface TeacherHome {
  name: string
  classes: ClassSummary[]
}

/** For a teacher, in one language. A course may publish no reference. */
export interface AnswerKey {
  language: string
  reference?: Reference
  /** The source of the hidden tests. */
  hidden?: string
}

export interface ClassDetails {
  id: string
  name: string
  code: string
  reveals: boolean
  assignments: Assignment[]
  /** Where the server listens, for a teacher who opened it by its loopback address. */
  urls: string[]
}

/** One learner on one exercise. */
export interface Cell {
  state: Verification | 'started'
  stuck: boolean
  attempts: number
  hints: number
  reference: 'unseen' | 'before-success' | 'after-success'
  /** When the first verified success reached the server. */
  solvedAt?: number
  lastAt: number
}

export interface GridRow {
  id: string
  name: string
  /** By exercise; one that was not begun is absent. */
  cells: Record<string, Cell>
}

export interface FailingTest {
  exercise: string
  language: string
  title: string
  /** Learners who have failed it, and those of them who still do. */
  ever: number
  still: number
}

export interface Grid {
  rows: GridRow[]
  failing: FailingTest[]
}

export interface AttemptSummary extends Pick<Attempt, 'id' | 'language' | 'status' | 'tests'> {
  madeAt: number
  receivedAt: number
  verification?: Verification
}

export interface AttemptDetails {
  source: string
  /** From the server's own run, hidden tests revealed. Absent until it has ended. */
  verdict?: Verdict
  /** The course no longer has this exercise in this language. */
  gone: boolean
}
