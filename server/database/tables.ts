import type { Kysely } from 'kysely'
import type { ProgressRecord } from '../../progress/records'
import type { RunStatus } from '../../runner/verdict'
import type { Verification } from '../api'

type Flag = 0 | 1

export interface ClassRow {
  id: string
  teacherId: string
  name: string
  code: string
  codeKey: string
  reveals: Flag
  createdAt: number
}

/** A visitor has no class, no name and no code. */
export interface LearnerRow {
  id: string
  classId: string | null
  name: string | null
  nameKey: string | null
  codeKey: string | null
  version: number
  bytes: number
  createdAt: number
}

/** `body` is the record as it was sent; the other columns spare a report from reading it. */
export interface RecordRow {
  learnerId: string
  id: string
  kind: ProgressRecord['kind']
  exercise: string
  language: string
  revision: string
  status: RunStatus | null
  /** The first letter of each test's status. */
  tests: string
  hints: number
  /** The learner's time, moved onto the server's clock. */
  madeAt: number
  receivedAt: number
  body: string
}

export interface GradingRow {
  learnerId: string
  recordId: string
  exercise: string
  language: string
  /** 0 for a failed attempt that a teacher opened: it is rerun to be shown, and never counts. */
  claimed: Flag
  /** Null once it has left the queue. Lower goes first. */
  turn: number | null
  queuedAt: number
  /** No server takes it before then: it is leased, or waiting after a fault. */
  freeAt: number
  lease: string | null
  faults: number
  verification: Verification
  /** Of the tests that gave the verdict. */
  revision: string | null
  verdict: string | null
}

export interface Tables {
  settings: { name: string; value: string }
  /** Better Auth's, as are `session`, `account` and `verification`. */
  user: { id: string; name: string; email: string }
  invitations: {
    tokenKey: string
    /** `first` is printed while the server has no teacher. */
    purpose: 'first' | 'colleague' | 'password'
    /** Who invites, or whose password it resets. */
    teacherId: string | null
    expiresAt: number
  }
  classes: ClassRow
  assignments: {
    id: string
    classId: string
    title: string
    exercises: string
    dueAt: number | null
    createdAt: number
  }
  learners: LearnerRow
  devices: { tokenKey: string; learnerId: string }
  records: RecordRow
  drafts: { learnerId: string; key: string; version: string; body: string }
  gradings: GradingRow
  reveals: { learnerId: string; exercise: string; at: number }
}

export type Database = Kysely<Tables>
