import { Readable } from 'node:stream'
import { Hono } from 'hono'
import { compress } from 'hono/compress'
import { assignmentsOf } from '../assignments'
import type { ClassRow } from '../database/tables'
import { attachment, notFound, refuse } from '../http/requests'
import type { ClassEnv, Services } from '../http/services'
import { exportLearner } from '../learners/export'
import { gradesCsv } from '../report/csv'
import { createGridReader } from '../report/grid'

function knownZone(timeZone?: string): string {
  try {
    return new Intl.DateTimeFormat('fr', { timeZone }).resolvedOptions().timeZone
  } catch {
    refuse(400, 'Ce fuseau horaire est inconnu du serveur.')
  }
}

/** A class's work: as a grid, as grades, and whole. */
export function reportRoutes(services: Services): Hono<ClassEnv> {
  const { database, course } = services
  const liveGrid = createGridReader(database, course)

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
    .get('/grid', compress(), async (context) => context.json(await liveGrid(context.var.class.id)))

    .get('/grades.csv', async (context) => {
      const { id, name } = context.var.class
      const timeZone = knownZone(context.req.query('zone'))
      const all = await assignmentsOf(services, id)
      const wanted = context.req.query('assignment')
      const chosen = wanted ? (all.find((assignment) => assignment.id === wanted) ?? notFound()) : undefined
      const exercises = course.exercises.filter((exercise) => chosen?.exercises.includes(exercise.id) ?? true)
      // Grades are read afresh, whatever another server has done to the database.
      const { rows } = await createGridReader(database, course)(id)
      const totals = context.req.query('totals') !== undefined
      const csv = gradesCsv(rows, exercises, { assignments: chosen ? [chosen] : all, timeZone, totals })
      const title = [totals ? 'totaux' : 'notes', name, chosen?.title ?? []].flat().join(' ')
      return context.body(csv, 200, attachment(`${title}.csv`, 'text/csv'))
    })

    .get('/export', (context) => {
      const stream = Readable.toWeb(Readable.from(exportClass(context.var.class), { objectMode: false }))
      return context.body(
        stream as ReadableStream,
        200,
        attachment(`classe ${context.var.class.name}.json`, 'application/json'),
      )
    })
}
