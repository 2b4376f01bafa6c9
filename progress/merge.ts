import * as z from 'zod/mini'
import { applyEdit, draftKey, draftSchema, mergeDraft } from './drafts'
import { recordSchema } from './records'

export const progressSchema = z.object({ records: z.array(recordSchema), drafts: z.array(draftSchema) })

/** All of a learner's work in one course, or a batch of changes to it. */
export type Progress = z.infer<typeof progressSchema>

export const noProgress: Progress = { records: [], drafts: [] }

/** Union by id, with one draft per exercise and language. `held.records` is returned as is when none is new. */
function unite(held: Progress, incoming: Progress, meet: typeof mergeDraft): Progress {
  const drafts = new Map(held.drafts.map((draft) => [draftKey(draft), draft]))
  const offered = [...incoming.records]
  for (const candidate of incoming.drafts) {
    const { draft, displaced } = meet(drafts.get(draftKey(candidate)), candidate)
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

/** Two bodies of work. Every order and grouping gives the same records and drafts, and no text is dropped. */
export function mergeProgress(held: Progress, other: Progress): Progress {
  return unite(held, other, mergeDraft)
}

/** What a learner just did, here or on another tab or device. Only a text that they typed over is dropped. */
export function applyChanges(held: Progress, changes: Progress): Progress {
  return unite(held, changes, applyEdit)
}
