import { type Draft, draftKey } from './drafts'
import { mergeProgress, noProgress, type Progress } from './merge'
import type { CurrentId } from './standing'
import { sameWork } from './work'

export interface ImportChanges extends Progress {
  /** Those of `drafts` that take the place of a different text of the learner's, now a record. */
  displacing: Draft[]
}

/** What merging a file adds to the learner's work, with its drafts under their exercises' present ids. */
export function importChanges(held: Progress, file: Progress, currentId: CurrentId): ImportChanges {
  const renamed = (drafts: Draft[]): Draft[] =>
    drafts.map((draft) => ({ ...draft, exercise: currentId(draft.exercise) }))
  const opened = mergeProgress(noProgress, { records: [], drafts: renamed(held.drafts) }).drafts
  const offered = mergeProgress(noProgress, { ...file, drafts: renamed(file.drafts) })
  const merged = mergeProgress({ records: held.records, drafts: opened }, offered)
  const own = new Map(opened.map((draft) => [draftKey(draft), draft]))
  const drafts = merged.drafts.filter((draft) => draft !== own.get(draftKey(draft)))
  return {
    records: merged.records.slice(held.records.length),
    drafts,
    displacing: drafts.filter((draft) => !sameWork((own.get(draftKey(draft)) ?? draft).files, draft.files)),
  }
}
