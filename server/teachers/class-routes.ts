import { Readable } from 'node:stream'
import { Hono } from 'hono'
import { compress } from 'hono/compress'
import { nanoid } from 'nanoid'
import * as z from 'zod/mini'
import type { ClassDetails } from '../api'
import { codeKey, newClassCode } from '../codes'
import type { ClassRow } from '../database/tables'
import { attachment, bodyOf, nameSchema, notFound, refuse } from '../http/requests'
import type { Services } from '../http/services'
import { exportLearner } from '../learners/export'
import { gradesCsv } from '../report/csv'
import { classGrid } from '../report/grid'
import { assignmentRoutes, assignmentsOf } from './assignments'
import { memberRoutes } from './member-routes'

const classSchema = z.object({ name: nameSchema })
const changesSchema = z.object({ name: nameSchema, reveals: z.boolean() })

type ClassEnv = { Variables: { class: ClassRow } }

function freshCode(): Pick<ClassRow, 'code' | 'codeKey'> {
  const code = newClassCode()
  return { code, codeKey: codeKey(code) }
}

function knownZone(timeZone?: string): string {
  try {
    return new Intl.DateTimeFormat('fr', { timeZone }).resolvedOptions().timeZone
  } catch {
    refuse(400, 'Ce fuseau horaire est inconnu du serveur.')
  }
}

function oneClassRoutes(services: Services): Hono<ClassEnv> {
  const { database, course, auth, urls, erase } = services

  async function* exportClass({ id, name, createdAt }: ClassRow): AsyncGenerator<Buffer> {
    const assignments = await assignmentsOf(services, id)
    const head = { format: 'etabli-class', version: 1, course: course.id, name, createdAt, assignments }
    const learners = await database.selectFrom('learners').selectAll().where('classId', '=', id).execute()
    // One learner at a time: a class's work may not fit in memory.
    yield Buffer.from(`${JSON.stringify(head).slice(0, -1)},"learners":[`)
    for (const [index, learner] of learners.entries())
      yield Buffer.from((index > 0 ? ',' : '') + JSON.stringify(await exportLearner(services, learner)))
    yield Buffer.from(']}')
  }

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
      return context.json({
        id,
        name,
        code,
        reveals: reveals === 1,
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

    .get('/grid', compress(), async (context) =>
      context.json(await classGrid(database, course, context.var.class.id)),
    )

    .get('/grades.csv', async (context) => {
      const { id, name } = context.var.class
      const timeZone = knownZone(context.req.query('zone'))
      const all = await assignmentsOf(services, id)
      const wanted = context.req.query('assignment')
      const chosen = wanted ? (all.find((assignment) => assignment.id === wanted) ?? notFound()) : undefined
      const exercises = course.exercises.filter((exercise) => chosen?.exercises.includes(exercise.id) ?? true)
      const { rows } = await classGrid(database, course, id)
      const csv = gradesCsv(rows, exercises, { assignments: chosen ? [chosen] : all, timeZone })
      return context.body(
        csv,
        200,
        attachment(`notes ${name}${chosen ? ` ${chosen.title}` : ''}.csv`, 'text/csv'),
      )
    })

    .get('/export', (context) => {
      const stream = Readable.toWeb(Readable.from(exportClass(context.var.class), { objectMode: false }))
      return context.body(
        stream as ReadableStream,
        200,
        attachment(`classe ${context.var.class.name}.json`, 'application/json'),
      )
    })

    .delete('/', async (context) => {
      await erase('classes', context.var.class.id)
      return context.json({})
    })

    .route('/assignments', assignmentRoutes(services))
    .route('/learners/:learner', memberRoutes(services))
}

/** Another teacher's class answers as one that does not exist. */
export function classRoutes(services: Services): Hono {
  return new Hono()
    .post('/', async (context) => {
      const teacher = await services.auth.teacher(context)
      const { name } = await bodyOf(context, classSchema)
      const id = nanoid()
      await services.database
        .insertInto('classes')
        .values({ id, teacherId: teacher.id, name, ...freshCode(), reveals: 1, createdAt: Date.now() })
        .execute()
      return context.json({ id })
    })
    .route('/:class', oneClassRoutes(services))
}
