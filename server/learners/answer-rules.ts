import type { Database } from '../database/tables'

/** A class that forbids reveals binds the whole server: a pupil can be a visitor, or join any class whose code they know. */
export function forbiddingClasses(database: Database): Promise<{ id: string; teacher: string }[]> {
  return database
    .selectFrom('classes')
    .innerJoin('user', 'user.id', 'classes.teacherId')
    .select(['classes.id', 'user.name as teacher'])
    .where('reveals', '=', 0)
    .execute()
}

/** Whether anyone but a teacher may be shown references and hidden tests. */
export async function answersOpen(database: Database): Promise<boolean> {
  return (await forbiddingClasses(database)).length === 0
}
