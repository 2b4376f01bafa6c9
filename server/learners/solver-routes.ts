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
    const owners = database
      .selectFrom(verified.as('success'))
      .select('learnerId')
      .select(({ fn }) =>
        fn
          .min('learnerId')
          .over((rows) => rows.partitionBy('recordId'))
          .as('first'),
      )
    const copies = database
      .selectFrom(owners.as('owner'))
      .select('learnerId')
      .whereRef('learnerId', '!=', 'first')
    const { count } = await database
      .selectFrom(verified.as('success'))
      .select(({ fn }) => fn.count('learnerId').distinct().as('count'))
      .where('learnerId', 'not in', copies)
      .executeTakeFirstOrThrow()
    return context.json({ count: Number(count) })
  })
}
