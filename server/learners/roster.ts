import * as z from 'zod/mini'
import type { Database } from '../database/tables'
import { nameSchema } from '../http/requests'
import { mixesAlphabets } from '../names'

export const learnerNameSchema = nameSchema.check(
  z.refine(
    (name) => !mixesAlphabets(name),
    'Un mot de ce nom mélange deux alphabets : retape-le au clavier, avec un seul.',
  ),
)

/** The database holds it unique within a class. `sameName` refuses more. */
export function nameKeyOf(name: string): string {
  return name.toLowerCase()
}

/** Until the transaction ends, so that names taken together are checked one after the other. */
export async function lockClass(transaction: Database, id: string): Promise<void> {
  await transaction.updateTable('classes').set({ id }).where('id', '=', id).execute()
}

export async function otherNames(database: Database, classId: string, learnerId: string): Promise<string[]> {
  const others = await database
    .selectFrom('learners')
    .select('name')
    .where('classId', '=', classId)
    .where('id', '!=', learnerId)
    .execute()
  return others.map(({ name }) => name ?? '')
}
