import { group } from 'd3-array'
import { mapLimited, type Progress as OnProgress } from '../../course/concurrency'
import type { Progress } from '../../progress/merge'
import type { Attempt } from '../../progress/records'
import type { GridRow, Verification } from '../api'
import { cellsAt, cellsOf } from '../report/cells'
import { factsOf } from '../report/facts'
import type { ServedCourse } from '../served-course'
import { createGrader, type Grader } from './grader'
import { verify } from './verification'

/** Reruns one exercise's claimed successes, oldest first, up to the first that holds. */
async function verifyClaims(
  grader: Grader,
  course: ServedCourse,
  claims: Attempt[],
): Promise<[Attempt, Verification][]> {
  const results: [Attempt, Verification][] = []
  const known = new Map<string, Verification>()
  for (const claim of claims.toSorted((a, b) => a.at - b.at)) {
    const key = JSON.stringify([claim.language, claim.revision, claim.source])
    const verification = known.get(key) ?? (await verify(grader, course, claim)).verification
    known.set(key, verification)
    results.push([claim, verification])
    if (verification === 'verified') break
  }
  return results
}

/** The rows that a server would show, had it received each learner's work as it was done. */
export async function gradeExports(
  course: ServedCourse,
  learners: { name: string; progress: Progress }[],
  onProgress?: OnProgress,
): Promise<GridRow[]> {
  const works = learners.map(({ name, progress }) => ({
    name,
    records: [...new Map(progress.records.map((record) => [record.id, record])).values()],
  }))
  const groups = works.flatMap(({ records }) => {
    const claims = records
      .filter((record) => record.kind === 'attempt')
      .filter(({ status }) => status === 'passed')
    return [...group(claims, ({ exercise }) => course.currentId(exercise)).values()]
  })
  const grader = createGrader()
  let done = 0
  const results = await mapLimited(groups, grader.size, async (claims) => {
    const verified = await verifyClaims(grader, course, claims)
    onProgress?.(++done, groups.length)
    return verified
  }).finally(() => grader.dispose())
  const verifications = new Map<unknown, Verification>(results.flat())

  const now = Date.now()
  return works.map(({ name, records }, index) => {
    const facts = records.map((record) => {
      const fact = factsOf(record, course.currentId, { now, lag: 0 })
      return { ...fact, receivedAt: fact.madeAt, verification: verifications.get(record) ?? null }
    })
    return { id: String(index), name, cells: cellsAt(cellsOf(facts, []), now) }
  })
}
