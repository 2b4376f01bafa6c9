import { Hono } from 'hono'
import { nanoid } from 'nanoid'
import * as z from 'zod/mini'
import type { ClassDetails } from '../api'
import { assignmentsOf } from '../assignments'
import { codeKey, newClassCode } from '../codes'
import type { ClassRow } from '../database/tables'
import { bodyOf, nameSchema, newIdSchema, notFound } from '../http/requests'
import type { ClassEnv, Services } from '../http/services'
import { forbiddingClasses } from '../learners/answer-rules'
import { assignmentRoutes } from './assignment-routes'
import { memberRoutes } from './member-routes'
import { reportRoutes } from './report-routes'

const classSchema = z.object({ id: newIdSchema, name: nameSchema })
const changesSchema = z.object({ name: nameSchema, reveals: z.boolean() })

function freshCode(): Pick<ClassRow, 'code' | 'codeKey'> {
  const code = newClassCode()
  return { code, codeKey: codeKey(code) }
}

function oneClassRoutes(services: Services): Hono<ClassEnv> {
  const { database, auth, urls, erase } = services

  return new Hono<ClassEnv>()
    .use(async (context, next) => {
      const teacher = await auth.teacher(context)
      const owned = await database
        .selectFrom('classes')
        .selectAll()
        .where((where) => where.and({ id: context.req.param('class'), teacherId: teacher.id }))
        .executeTakeFirst()
      context.set('class', owned ?? notFound())
      await next()
    })

    .get('/', async (context) => {
      const { id, name, code, reveals } = context.var.class
      const assignments = await assignmentsOf(services, id)
      const others = (await forbiddingClasses(database)).filter((other) => other.id !== id)
      return context.json({
        id,
        name,
        code,
        reveals: reveals === 1,
        forbiddenBy: [...new Set(others.map(({ teacher }) => teacher))],
        assignments,
        urls: urls(),
      } satisfies ClassDetails)
    })

    .put('/', async (context) => {
      const { name, reveals } = await bodyOf(context, changesSchema)
      await database
        .updateTable('classes')
        .set({ name, reveals: reveals ? 1 : 0 })
        .where('id', '=', context.var.class.id)
        .execute()
      return context.json({})
    })

    .post('/code', async (context) => {
      await database.updateTable('classes').set(freshCode()).where('id', '=', context.var.class.id).execute()
      return context.json({})
    })

    .delete('/', async (context) => {
      await erase.class(context.var.class.id)
      return context.json({})
    })

    .route('/', reportRoutes(services))
    .route('/assignments', assignmentRoutes(services))
    .route('/learners/:learner', memberRoutes(services))
}

/** Another teacher's class answers as one that does not exist. */
export function classRoutes(services: Services): Hono {
  return new Hono()
    .post('/', async (context) => {
      const teacher = await services.auth.teacher(context)
      const { id = nanoid(), name } = await bodyOf(context, classSchema)
      const created = await services.database
        .insertInto('classes')
        .values({ id, teacherId: teacher.id, name, ...freshCode(), reveals: 1, createdAt: Date.now() })
        .onConflict((conflict) =>
          conflict.column('id').doUpdateSet({ name }).where('classes.teacherId', '=', teacher.id),
        )
        .returning('id')
        .executeTakeFirst()
      return context.json(created ?? notFound())
    })
    .route('/:class', oneClassRoutes(services))
}
