import type { Context, MiddlewareHandler } from 'hono'
import { hashOf } from '../codes'
import type { Database, LearnerRow } from '../database/tables'
import { refuse } from '../http/requests'

const unknownDevice = 'Le serveur ne reconnaît pas ce navigateur.'

/** A browser makes its own token, so a request whose answer was lost can be repeated without making a second learner. */
export function tokenOf(context: Context): string {
  const token = /^Bearer ([\w-]{32,64})$/.exec(context.req.header('Authorization') ?? '')?.[1]
  return token ?? refuse(401, unknownDevice)
}

export function deviceKey(context: Context): string {
  return hashOf(tokenOf(context))
}

export function learnerOn(database: Database, tokenKey: string): Promise<LearnerRow | undefined> {
  return database
    .selectFrom('devices')
    .innerJoin('learners', 'learners.id', 'devices.learnerId')
    .selectAll('learners')
    .where('tokenKey', '=', tokenKey)
    .executeTakeFirst()
}

export type LearnerEnv = { Variables: { learner: LearnerRow } }

/** Refuses a browser that the server does not know, before its request is read. */
export function learnersOnly(database: Database): MiddlewareHandler<LearnerEnv> {
  return async (context, next) => {
    context.set('learner', (await learnerOn(database, deviceKey(context))) ?? refuse(401, unknownDevice))
    await next()
  }
}
