import type { FailingTest, Grid, GridRow } from '../api'
import { recordsWithClaims } from '../database/claims'
import type { Database } from '../database/tables'
import type { ServedCourse } from '../served-course'
import { cellsOf, groupBy } from './cells'
import type { VerifiedFacts } from './facts'

/** Counts learners, not runs: one who presses the button fifty times weighs no more than another. */
function failingTests(
  course: ServedCourse,
  learners: { row: GridRow; facts: VerifiedFacts[] }[],
): FailingTest[] {
  const counts = new Map<unknown, FailingTest>()
  for (const { row, facts } of learners) {
    const attempts = facts.filter(({ kind }) => kind === 'attempt')
    for (const group of groupBy(attempts, ({ exercise, language }) => `${language}:${exercise}`).values()) {
      const { exercise, language } = group[0]!
      const variant = course.variant(exercise, language)
      if (!variant) continue
      const runs = group
        .filter(({ revision }) => revision === variant.revision)
        .sort((a, b) => a.madeAt - b.madeAt)
      const solved = row.cells[exercise]?.state === 'verified'
      const { visible, hidden } = variant.suite
      for (const [index, test] of [...visible.tests, ...(hidden?.tests ?? [])].entries()) {
        const results = runs.map(({ tests }) => tests[index] ?? '').join('')
        if (!/[ft]/.test(results)) continue
        const count = counts.get(test) ?? { exercise, language, title: test.title, ever: 0, still: 0 }
        counts.set(test, count)
        count.ever++
        // A run that did not reach the test says nothing of it.
        if (
          !solved &&
          results.lastIndexOf('p') < Math.max(results.lastIndexOf('f'), results.lastIndexOf('t'))
        )
          count.still++
      }
    }
  }
  return [...counts.values()].sort((a, b) => b.still - a.still || b.ever - a.ever)
}

export async function classGrid(database: Database, course: ServedCourse, classId: string): Promise<Grid> {
  const members = database.selectFrom('learners').where('classId', '=', classId)
  const [names, records, reveals] = await Promise.all([
    members.select(['id', 'name']).execute(),
    recordsWithClaims(database)
      .select(['r.learnerId', 'r.kind', 'r.exercise', 'r.language', 'r.revision', 'r.status', 'r.tests'])
      .select(['r.hints', 'r.madeAt', 'r.receivedAt', 'g.verification'])
      .where('r.learnerId', 'in', members.select('id'))
      .execute(),
    database.selectFrom('reveals').selectAll().where('learnerId', 'in', members.select('id')).execute(),
  ])
  const factsBy = groupBy(records, ({ learnerId }) => learnerId)
  const revealsBy = groupBy(reveals, ({ learnerId }) => learnerId)
  const now = Date.now()
  const learners = names.map(({ id, name }) => {
    const facts = factsBy.get(id) ?? []
    const revealed = revealsBy.get(id)?.map(({ exercise }) => exercise) ?? []
    return { facts, row: { id, name: name ?? '', cells: cellsOf(facts, revealed, now) } }
  })
  return { rows: byName(learners.map(({ row }) => row)), failing: failingTests(course, learners) }
}

const collator = new Intl.Collator('fr', { numeric: true })

export function byName(rows: GridRow[]): GridRow[] {
  return rows.toSorted((a, b) => collator.compare(a.name, b.name))
}
