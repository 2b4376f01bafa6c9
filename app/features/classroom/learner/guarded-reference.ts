import type { Reference } from '../../../../course/site/site-data'
import { standingsOf } from '../../../../progress/standing'
import type { Course } from '../../../site/course'
import { Refusal, request } from '../request'
import { serverLink } from './server-link'

const patience = { rounds: 60, milliseconds: 500 }

export async function guardedReference(
  course: Course,
  exercise: string,
  url: string,
): Promise<Reference | { refusal: string }> {
  const link = serverLink(course)
  const token = link.token()
  await link.flush()
  // A learner who has just succeeded is ahead of the server's own run.
  for (let round = 0; round < patience.rounds; round++) {
    const { contact, verifications } = link.state()
    if (contact !== 'online' || verifications[exercise] !== 'queued') break
    await new Promise((resolve) => setTimeout(resolve, patience.milliseconds))
  }
  const solved = standingsOf(course.store.state().records, course.currentId).get(exercise)?.solved
  try {
    // Someone who has succeeded is never marked as having given up.
    if (!solved) await request('api/reveals', { token, body: { exercise } })
    return await request<Reference>(url, { token })
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message }
    throw error
  }
}
