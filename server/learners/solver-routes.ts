import { Hono } from 'hono'
import type { Services } from '../http/services'

/** How many people solved an exercise, which anyone may ask. */
export function solverRoutes({ database, course }: Services): Hono {
  return new Hono().get('/solvers', async (context) => {
    const verified = database
      .selectFrom('gradings')
      .select(['learnerId', 'recordId'])
      .where('exercise', '=', course.currentId(context.req.query('exercise') ?? ''))
      .where('verification', '=', 'verified')
      .where('claimed', '=', 1)
    // An export imported into another browser brings the same attempt under another learner: one person.
    const copies = database
      .selectFrom(verified.as('first'))
      .innerJoin(verified.as('copy'), 'copy.recordId', 'first.recordId')
      .whereRef('first.learnerId', '<', 'copy.learnerId')
      .select('copy.learnerId')
    const { count } = await database
      .selectFrom(verified.as('success'))
      .select(({ fn }) => fn.count('learnerId').distinct().as('count'))
      .where('learnerId', 'not in', copies)
      .executeTakeFirstOrThrow()
    return context.json({ count: Number(count) })
  })
}
