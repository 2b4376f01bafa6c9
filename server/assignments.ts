import type { Assignment } from './api'
import type { Services } from './http/services'

/** Soonest due first, then newest first. */
export async function assignmentsOf({ database, gone }: Services, classId: string): Promise<Assignment[]> {
  const rows = await database.selectFrom('assignments').selectAll().where('classId', '=', classId).execute()
  return rows
    .sort((a, b) => (a.dueAt ?? Infinity) - (b.dueAt ?? Infinity) || b.createdAt - a.createdAt)
    .map(({ id, title, dueAt, createdAt, exercises: list }) => {
      const exercises = JSON.parse(list) as string[]
      const lost = gone.filter((exercise) => exercises.includes(exercise.id))
      return { id, title, dueAt, givenAt: createdAt, exercises, gone: lost }
    })
}

/** In any class of the server. */
export async function isAssigned({ database }: Services, exercise: string): Promise<boolean> {
  const rows = await database.selectFrom('assignments').select('exercises').execute()
  return rows.some(({ exercises }) => (JSON.parse(exercises) as string[]).includes(exercise))
}
