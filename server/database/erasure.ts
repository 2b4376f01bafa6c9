import { sql } from 'kysely'
import type { Engine } from './migrations'
import type { Database } from './tables'

/** Each deletes a row, and with it all that hangs from it. */
export interface Eraser {
  learner(id: string): Promise<void>
  class(id: string): Promise<void>
}

export function createEraser(database: Database, engine: Engine): Eraser {
  /** SQLite's log would keep the erased pages until they happen to be overwritten. */
  async function scrub(): Promise<void> {
    if (engine === 'sqlite') await sql`pragma wal_checkpoint(truncate)`.execute(database)
  }

  return {
    async learner(id) {
      await database.deleteFrom('learners').where('id', '=', id).execute()
      await scrub()
    },
    async class(id) {
      // Learners first: a batch of work locks its learner and then the class, and the other order deadlocks with it.
      await database.deleteFrom('learners').where('classId', '=', id).execute()
      await database.deleteFrom('classes').where('id', '=', id).execute()
      await scrub()
    },
  }
}
