import type { Database } from './tables'

/** Each deletes a row, and with it all that hangs from it. */
export interface Eraser {
  learner(id: string): Promise<void>
  /** At the learner's own request. An account made to read a reference, then erased, still shows in its class. */
  self(id: string): Promise<void>
  class(id: string): Promise<void>
}

export function createEraser(database: Database): Eraser {
  return {
    async learner(id) {
      await database.deleteFrom('learners').where('id', '=', id).execute()
    },
    async self(id) {
      await database.transaction().execute(async (transaction) => {
        const reveals = await transaction
          .selectFrom('reveals')
          .select(['exercise', 'at'])
          .where('learnerId', '=', id)
          .execute()
        const { classId } =
          (await transaction
            .deleteFrom('learners')
            .where('id', '=', id)
            .returning('classId')
            .executeTakeFirst()) ?? {}
        if (classId && reveals.length > 0)
          await transaction
            .insertInto('erasedReveals')
            .values(reveals.map((reveal) => ({ ...reveal, classId })))
            .execute()
      })
    },
    async class(id) {
      // Learners first: a batch of work locks its learner and then the class, and the other order deadlocks with it.
      await database.deleteFrom('learners').where('classId', '=', id).execute()
      await database.deleteFrom('classes').where('id', '=', id).execute()
    },
  }
}
