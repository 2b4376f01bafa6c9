import { type Context, Hono } from 'hono'
import { nanoid } from 'nanoid'
import * as z from 'zod/mini'
import type { Assignment } from '../api'
import type { ClassRow, Tables } from '../database/tables'
import { bodyOf, nameSchema, notFound, refuse } from '../http/requests'
import type { Services } from '../http/services'

const assignmentSchema = z.object({
  title: nameSchema,
  exercises: z.array(z.string()).check(z.minLength(1, 'Choisis au moins un exercice.')),
  dueAt: z.nullable(z.number().check(z.gte(0), z.lte(8e15))),
})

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

/** Mounted under a class that its teacher was found to own. */
export function assignmentRoutes({ database, course }: Services): Hono<{ Variables: { class: ClassRow } }> {
  async function fieldsOf(
    context: Context,
  ): Promise<Pick<Tables['assignments'], 'title' | 'dueAt' | 'exercises'>> {
    const { exercises, ...fields } = await bodyOf(context, assignmentSchema)
    const chosen = new Set(exercises)
    const known = course.exercises.map(({ id }) => id).filter((id) => chosen.has(id))
    if (known.length < chosen.size)
      refuse(400, 'Un de ces exercices n’est plus dans le cours : recharge la page.')
    return { ...fields, exercises: JSON.stringify(known) }
  }

  return new Hono<{ Variables: { class: ClassRow } }>()
    .post('/', async (context) => {
      const row = {
        ...(await fieldsOf(context)),
        id: nanoid(),
        classId: context.var.class.id,
        createdAt: Date.now(),
      }
      await database.insertInto('assignments').values(row).execute()
      return context.json({ id: row.id })
    })

    .put('/:assignment', async (context) => {
      const changed = await database
        .updateTable('assignments')
        .set(await fieldsOf(context))
        .where((where) => where.and({ id: context.req.param('assignment'), classId: context.var.class.id }))
        .returning('id')
        .executeTakeFirst()
      return context.json(changed ?? notFound())
    })

    .delete('/:assignment', async (context) => {
      const deleted = await database
        .deleteFrom('assignments')
        .where((where) => where.and({ id: context.req.param('assignment'), classId: context.var.class.id }))
        .returning('id')
        .executeTakeFirst()
      return context.json(deleted ?? notFound())
    })
}
