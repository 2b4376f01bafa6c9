import { group } from 'd3-array'
import type { FailingTest } from '../api'
import type { ServedCourse, ServedVariant } from '../served-course'
import type { VerifiedFacts } from './facts'

/** One learner's failures in one exercise and language, as ranks among its tests. */
export interface Failures {
  variant: ServedVariant
  ever: number[]
  still: number[]
}

function testsOf({ suite: { visible, hidden } }: ServedVariant): { title: string }[] {
  return [...visible.tests, ...(hidden?.tests ?? [])]
}

export function failuresOf(
  course: ServedCourse,
  facts: VerifiedFacts[],
  solved: (exercise: string) => boolean,
): Failures[] {
  const attempts = facts.filter(({ kind }) => kind === 'attempt').sort((a, b) => a.madeAt - b.madeAt)
  const groups = group(attempts, ({ exercise, language }) => `${language}:${exercise}`)
  return [...groups.values()].flatMap((same) => {
    const variant = course.variant(same[0]!.exercise, same[0]!.language)
    if (!variant) return []
    const runs = same.filter(({ revision }) => revision === variant.revision).map(({ tests }) => tests)
    const failed = (tests: string, rank: number): boolean => tests[rank] === 'f' || tests[rank] === 't'
    const ever = [...testsOf(variant).keys()].filter((rank) => runs.some((tests) => failed(tests, rank)))
    // A run that did not reach the test says nothing of it.
    const failedLast = (rank: number): boolean =>
      runs.findLastIndex((tests) => failed(tests, rank)) > runs.findLastIndex((tests) => tests[rank] === 'p')
    return { variant, ever, still: solved(variant.exercise) ? [] : ever.filter(failedLast) }
  })
}

/** Counts learners, not runs: one who presses the button fifty times weighs no more than another. */
export function failingTests(failures: Failures[]): FailingTest[] {
  const counts = new Map<ServedVariant, FailingTest[]>()
  for (const { variant, ever, still } of failures) {
    const { exercise, language } = variant
    const tests =
      counts.get(variant) ??
      testsOf(variant).map(({ title }) => ({ exercise, language, title, ever: 0, still: 0 }))
    counts.set(variant, tests)
    for (const rank of ever) tests[rank]!.ever++
    for (const rank of still) tests[rank]!.still++
  }
  return [...counts.values()]
    .flat()
    .filter(({ ever }) => ever > 0)
    .sort((a, b) => b.still - a.still || b.ever - a.ever)
}
