import type { Assignment } from './api'
import type { Services } from './http/services'

/** Soonest due first, then newest first. Exercises that have left the course are left out. */
export async function assignmentsOf({ database, course }: Services, classId: string): Promise<Assignment[]> {
  const rows = await database.selectFrom('assignments').selectAll().where('classId', '=', classId).execute()
  const known = new Set(course.exercises.map(({ id }) => id))
  return rows
    .sort((a, b) => (a.dueAt ?? Infinity) - (b.dueAt ?? Infinity) || b.createdAt - a.createdAt)
    .map(({ id, title, dueAt, exercises }) => ({
      id,
      title,
      dueAt,
      exercises: (JSON.parse(exercises) as string[])
        .map(course.currentId)
        .filter((exercise) => known.has(exercise)),
    }))
}
