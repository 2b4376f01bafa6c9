import type { Attempt } from '../../progress/records'
import type { Verdict } from '../../runner/verdict'
import type { Verification } from '../api'
import type { ServedCourse } from '../served-course'
import type { Grader } from './grader'

export interface Verified {
  verification: Verification
  /** Of today's tests. Empty, with no verdict, when the course no longer has any for this attempt. */
  revision: string
  verdict?: Verdict
}

export async function verify(grader: Grader, course: ServedCourse, attempt: Attempt): Promise<Verified> {
  const variant = course.variant(course.currentId(attempt.exercise), attempt.language)
  if (!variant) return { verification: 'outdated', revision: '' }
  const { suite, revision } = variant
  const verdict = await grader.grade(suite, attempt.source)
  const failure = attempt.revision === revision ? 'rejected' : 'outdated'
  return { verification: verdict.status === 'passed' ? 'verified' : failure, revision, verdict }
}
