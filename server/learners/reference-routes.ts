import { Hono } from 'hono'
import * as z from 'zod/mini'
import type { LearnerRow } from '../database/tables'
import { bodyOf, notFound, refuse } from '../http/requests'
import type { Services } from '../http/services'
import { currentLearner } from './devices'

const revealSchema = z.object({ exercise: z.string() })

export function referenceRoutes({ database, course }: Services): Hono {
  async function mayRead(learnerId: string, exercises: string[]): Promise<boolean> {
    const earned = await database
      .selectFrom('gradings')
      .select('exercise')
      .where((where) => where.and({ learnerId, claimed: 1, verification: 'verified' }))
      .where('exercise', 'in', exercises)
      .union(
        database
          .selectFrom('reveals')
          .select('exercise')
          .where('learnerId', '=', learnerId)
          .where('exercise', 'in', exercises),
      )
      .execute()
    return earned.length > 0
  }

  /** A visitor is bound by every class: otherwise a private window would be all that it takes. */
  async function revealsForbidden({ classId }: LearnerRow): Promise<boolean> {
    const forbidding = database.selectFrom('classes').select('id').where('reveals', '=', 0).limit(1)
    return Boolean(await (classId ? forbidding.where('id', '=', classId) : forbidding).executeTakeFirst())
  }

  return new Hono()
    .post('/api/reveals', async (context) => {
      const learner = await currentLearner(database, context)
      const exercise = course.currentId((await bodyOf(context, revealSchema)).exercise)
      if (!course.variants.some((variant) => variant.exercise === exercise && variant.reference)) notFound()
      if (await mayRead(learner.id, [exercise])) return context.json({})
      if (await revealsForbidden(learner))
        refuse(403, 'Sur ce serveur, la solution n’est montrée qu’après une réussite vérifiée.')
      await database
        .insertInto('reveals')
        .values({ learnerId: learner.id, exercise, at: Date.now() })
        .execute()
      return context.json({})
    })

    .get('/references/:file', async (context) => {
      const learner = await currentLearner(database, context)
      // Files are named for their content, so two exercises may share one.
      const owners = course.variants.filter(
        ({ reference }) => reference?.url === `references/${context.req.param('file')}`,
      )
      const reference = owners[0]?.reference ?? notFound()
      const exercises = owners.map(({ exercise }) => exercise)
      if (!(await mayRead(learner.id, exercises)))
        refuse(403, 'La solution est montrée une fois que le serveur a vérifié ta réussite.')
      return context.body(reference.json, 200, { 'Content-Type': 'application/json' })
    })
}
