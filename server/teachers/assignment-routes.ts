import { type Context, Hono } from 'hono'
import { nanoid } from 'nanoid'
import * as z from 'zod/mini'
import type { Tables } from '../database/tables'
import { bodyOf, nameSchema, notFound, refuse } from '../http/requests'
import type { ClassEnv, Services } from '../http/services'

const impossibleDate = 'Cette date limite est impossible : vérifie son année.'

const assignmentSchema = z.object({
  title: nameSchema,
  exercises: z.array(z.string()).check(z.minLength(1, 'Choisis au moins un exercice.')),
  dueAt: z.nullable(z.number().check(z.gte(0, impossibleDate), z.lt(Date.UTC(10_000, 0), impossibleDate))),
})

export function assignmentRoutes({ database, course }: Services): Hono<ClassEnv> {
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

  return new Hono<ClassEnv>()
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
