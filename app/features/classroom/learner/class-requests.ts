import type { Reference } from '../../../../course/site/site-data'
import { standingsOf } from '../../../../progress/standing'
import type { Grading } from '../../../../server/api'
import { classLinkOf, type ClassRequests } from '../../../site/class-link'
import type { Course } from '../../../site/course'
import { answerOf, apiFor, clientFor, Refusal } from '../request'
import { serverLink } from './server-link'

const retryMilliseconds = 4_000
const patience = { rounds: 60, milliseconds: 500 }

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds))
}

async function fetchGrading(course: Course, attempt: string, signal: AbortSignal): Promise<Grading> {
  while (!signal.aborted) {
    try {
      return await answerOf(apiFor(serverLink(course).token()).me.result.$get({ query: { attempt } }))
    } catch {
      await pause(retryMilliseconds)
    }
  }
  return {}
}

async function fetchReference(
  course: Course,
  exercise: string,
  url: string,
): Promise<Reference | { refusal: string }> {
  const link = serverLink(course)
  const { api, references } = clientFor(link.token())
  await link.flush()
  // A learner who has just succeeded is ahead of the server's own run.
  for (let round = 0; round < patience.rounds; round++) {
    const { contact, verifications } = classLinkOf(course).$state.get()
    if (contact !== 'online' || verifications[exercise] !== 'queued') break
    await pause(patience.milliseconds)
  }
  const solved = standingsOf(course.store.$state.get().records, course.currentId).get(exercise)?.solved
  try {
    // Someone who has succeeded is never marked as having given up.
    if (!solved) await api.reveals.$post({ json: { exercise } })
    return await answerOf(references[':file'].$get({ param: { file: url.slice(url.lastIndexOf('/') + 1) } }))
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message }
    throw error
  }
}

export function classRequests(course: Course): ClassRequests {
  return {
    grading: (attempt, signal) => fetchGrading(course, attempt, signal),
    reference: (exercise, url) => fetchReference(course, exercise, url),
  }
}
