import { type Draft, draftKey, mergeDraft } from './drafts'
import type { Progress } from './merge'
import type { CurrentId } from './standing'

/**
 * What a file adds to the learner's work. Where two drafts conflict, the later one stays in the editor and the
 * other becomes a record, so that an old backup does not hide today's code.
 */
export function importChanges(held: Progress, file: Progress, currentId: CurrentId): Progress {
  const keyOf = (draft: Draft): string => draftKey({ ...draft, exercise: currentId(draft.exercise) })
  const own = new Map(held.drafts.map((draft) => [keyOf(draft), draft]))
  const offered = [...file.records]
  const drafts: Draft[] = []
  for (const incoming of file.drafts) {
    const mine = own.get(keyOf(incoming))
    const { draft, displaced } = mergeDraft(mine, incoming)
    if (draft === mine || mine?.source === incoming.source) continue
    const setAside = mine && displaced && mine.at > incoming.at && mergeDraft(incoming, mine).displaced
    if (setAside) {
      offered.push(setAside)
      continue
    }
    if (displaced) offered.push(displaced)
    // Under the present id, which is the one that the editor opens first.
    drafts.push({ ...incoming, exercise: currentId(incoming.exercise) })
    own.set(keyOf(incoming), incoming)
  }
  const fresh = new Map(offered.map((record) => [record.id, record]))
  for (const { id } of held.records) fresh.delete(id)
  return { records: [...fresh.values()], drafts }
}
