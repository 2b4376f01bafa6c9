import type { Database } from './tables'

/** Records (`r`), each with the grading (`g`) of its claim of success if it made one. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- Kysely derives it from the join.
export function recordsWithClaims(database: Database) {
  return database
    .selectFrom('records as r')
    .leftJoin('gradings as g', (join) =>
      join.onRef('g.learnerId', '=', 'r.learnerId').onRef('g.recordId', '=', 'r.id').on('g.claimed', '=', 1),
    )
}
