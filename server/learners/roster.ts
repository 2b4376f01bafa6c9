import type { Database } from '../database/tables'

/** No two learners of a class share one. */
export function nameKeyOf(name: string): string {
  return name.toLowerCase()
}

/** Until the transaction ends, so that names taken together are checked one after the other. */
export async function lockClass(transaction: Database, id: string): Promise<void> {
  await transaction.updateTable('classes').set({ id }).where('id', '=', id).execute()
}

export async function otherNames(
  database: Database,
  classId: string,
  learnerId: string,
): Promise<(string | null)[]> {
  const others = await database
    .selectFrom('learners')
    .select('nameKey')
    .where('classId', '=', classId)
    .where('id', '!=', learnerId)
    .execute()
  return others.map(({ nameKey }) => nameKey)
}
