import { Hono } from 'hono'
import type { Services } from '../http/services'

/** How many people solved an exercise, which anyone may ask. */
export function solverRoutes({ database, course }: Services): Hono {
  return new Hono().get('/solvers', async (context) => {
    const { count } = await database
      .selectFrom('gradings')
      .select(({ fn }) => fn.count('learnerId').distinct().as('count'))
      .where('exercise', '=', course.currentId(context.req.query('exercise') ?? ''))
      .where('verification', '=', 'verified')
      .where('claimed', '=', 1)
      .executeTakeFirstOrThrow()
    return context.json({ count: Number(count) })
  })
}
