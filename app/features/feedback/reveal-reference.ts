import type { Reference } from '../../../course/site/site-data'
import { newStamp, type Subject } from '../../../progress/records'
import { standingsOf } from '../../../progress/standing'
import type { Course } from '../../site/course'
import { download } from '../../site/download'

/** The reference exists, and this learner may not have it. The message says why, in French. */
export class ReferenceRefused extends Error {}

async function askServer(course: Course, { exercise }: Subject, url: string): Promise<Reference> {
  const { guardedReference } = await import('../classroom/learner/guarded-reference')
  const answer = await guardedReference(course, exercise, url)
  if ('refusal' in answer) throw new ReferenceRefused(answer.refusal)
  return answer
}

/** The one way to a reference. It is recorded once it has arrived: a failed download costs no XP. */
export async function revealReference(course: Course, subject: Subject, url: string): Promise<Reference> {
  const { store, currentId } = course
  const reference = await (course.catalog.classroom
    ? askServer(course, subject, url)
    : download<Reference>(url))
  if (!standingsOf(store.state().records, currentId).get(subject.exercise)?.referenceShown) {
    store.add({ records: [{ ...newStamp(subject), kind: 'reference' }] })
  }
  return reference
}
