import { sql } from 'kysely'
import type { Verification } from '../api'
import type { Database } from './tables'

/** Records (`r`), each with its grading (`g`) if it has one. Only a claim of success has a `verification`. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- Kysely derives it from the join.
export function recordsWithClaims(database: Database) {
  return database
    .selectFrom('records as r')
    .leftJoin('gradings as g', (join) =>
      join.onRef('g.learnerId', '=', 'r.learnerId').onRef('g.recordId', '=', 'r.id'),
    )
    .select(sql<Verification | null>`case when g.claimed = 1 then g.verification end`.as('verification'))
}
