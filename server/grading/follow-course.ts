import type { Database } from '../database/tables'
import type { ServedCourse } from '../served-course'
import { turns } from './rows'

/** Brings stored work in line with the course: renamed exercises, and verdicts given by tests since edited. */
export async function followCourse(database: Database, course: ServedCourse): Promise<void> {
  for (const { id, formerly = [] } of course.exercises) {
    const former = formerly.filter((name) => course.currentId(name) === id)
    if (former.length === 0) continue
    for (const table of ['records', 'gradings', 'reveals'] as const)
      await database.updateTable(table).set({ exercise: id }).where('exercise', 'in', former).execute()
  }

  const graded = await database
    .selectFrom('gradings')
    .select(['exercise', 'language', 'revision'])
    .distinct()
    .where('turn', 'is', null)
    .execute()
  for (const subject of graded) {
    const current = course.variant(subject.exercise, subject.language)
    if (!current || current.revision === subject.revision) continue
    // The earlier verification stands until the new one is known.
    await database
      .updateTable('gradings')
      .set({ turn: turns.again, verdict: null })
      .where((where) => where.and(subject))
      .execute()
  }
}
