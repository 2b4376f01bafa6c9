import { group } from 'd3-array'
import type { LearnerStatus, Membership } from '../api'
import { assignmentsOf } from '../assignments'
import { codeKey, joiningCode } from '../codes'
import type { LearnerRow } from '../database/tables'
import type { Services } from '../http/services'
import { bestVerification } from '../report/cells'
import { answersOpen } from './answer-rules'

/** A page asks only about the latest attempt of the exercise on show. */
const refutedListed = 500

async function membershipOf(
  services: Services,
  { classId, name }: LearnerRow,
): Promise<Membership | undefined> {
  if (classId === null) return undefined
  const row = await services.database
    .selectFrom('classes')
    .select('name')
    .where('id', '=', classId)
    .executeTakeFirst()
  return { name: name ?? '', className: row?.name ?? '', assignments: await assignmentsOf(services, classId) }
}

export async function statusOf(
  services: Services,
  learner: LearnerRow,
  token: string,
): Promise<LearnerStatus> {
  const { database } = services
  const claims = database
    .selectFrom('gradings')
    .where((where) => where.and({ learnerId: learner.id, claimed: 1 }))
  const states = await claims.select(['exercise', 'verification']).distinct().execute()
  const refuted = await claims
    .select('recordId')
    .where('verification', 'in', ['rejected', 'outdated'])
    .orderBy('queuedAt', 'desc')
    .limit(refutedListed)
    .execute()
  const code = joiningCode(token, learner.id)
  return {
    member: await membershipOf(services, learner),
    code: codeKey(code) === learner.codeKey ? code : undefined,
    version: learner.version,
    verifications: Object.fromEntries(
      [...group(states, ({ exercise }) => exercise)].map(([exercise, all]) => [
        exercise,
        bestVerification(all)!,
      ]),
    ),
    waiting: states.some(({ verification }) => verification === 'queued'),
    refuted: refuted.map(({ recordId }) => recordId),
    answers: await answersOpen(database),
  }
}
