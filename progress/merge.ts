import * as z from 'zod/mini'
import { draftKey, draftSchema, mergeDraft } from './drafts'
import { recordSchema } from './records'

export const progressSchema = z.object({ records: z.array(recordSchema), drafts: z.array(draftSchema) })

/** All of a learner's work in one course, or a batch of changes to it. */
export type Progress = z.infer<typeof progressSchema>

export const noProgress: Progress = { records: [], drafts: [] }

/**
 * Union by id, with one draft per exercise and language. `held.records` is returned as is when none is new.
 *
 * Every order of merging ends with the same drafts, and keeps every text that nobody went on editing. A draft names
 * only its parent, so a text that was edited further may also be kept, if it meets a stranger before its successor.
 */
export function mergeProgress(held: Progress, incoming: Progress): Progress {
  const drafts = new Map(held.drafts.map((draft) => [draftKey(draft), draft]))
  const offered = [...incoming.records]
  for (const candidate of incoming.drafts) {
    const { draft, displaced } = mergeDraft(drafts.get(draftKey(candidate)), candidate)
    drafts.set(draftKey(draft), draft)
    if (displaced) offered.push(displaced)
  }
  const fresh = new Map(offered.map((record) => [record.id, record]))
  if (fresh.size > 0) for (const record of held.records) fresh.delete(record.id)
  return {
    records: fresh.size > 0 ? [...held.records, ...fresh.values()] : held.records,
    drafts: [...drafts.values()],
  }
}
