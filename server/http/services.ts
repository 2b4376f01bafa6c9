import type { Database } from '../database/tables'
import type { Queue } from '../grading/queue'
import type { ServedCourse } from '../served-course'
import type { TeacherAuth } from '../teachers/auth'

/** What routes are given. */
export interface Services {
  database: Database
  course: ServedCourse
  queue: Queue
  auth: TeacherAuth
  urls: () => string[]
  /** Deletes the row, and with it all that hangs from it. */
  erase: (table: 'learners' | 'classes', id: string) => Promise<void>
}
