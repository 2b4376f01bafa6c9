import { useMemo } from 'react'
import type { Variant } from '../../../course/site/site-data'
import { branchDraft, draftOf, editDraft, type Draft } from '../../../progress/drafts'
import { newStamp, type SavedText, type Subject } from '../../../progress/records'
import type { CurrentId } from '../../../progress/standing'
import { useCourse } from '../../site/course'
import type { ProgressStore } from '../../storage/progress-store'

/** The learner's text, outside React so that a keystroke renders nothing. Any editor can sit on it. */
export interface OpenDraft {
  subject: Subject
  text(): string
  /** From the editor. */
  edit(source: string): void
  /** From the page: the present text goes to the history first. */
  replace(source: string, reason: SavedText['reason']): void
  onReplace(listener: (source: string) => void): () => void
}

function openDraft(store: ProgressStore, subject: Subject, starter: string, currentId: CurrentId): OpenDraft {
  const held = (): Draft | undefined => draftOf(store.state().drafts, subject, currentId)
  // Read once: what comes from another tab or device never changes the text under the cursor.
  const opened = held()
  const listeners = new Set<(source: string) => void>()
  let edited: Draft | undefined

  function text(): string {
    return (edited ?? opened)?.source ?? starter
  }

  function change(source: string, records: SavedText[]): void {
    if (source === text()) return
    edited = edited ? editDraft(edited, source, held()) : branchDraft(subject, source, opened, held())
    store.add({ records, drafts: [edited] })
  }

  return {
    subject,
    text,
    edit: (source) => change(source, []),
    replace(source, reason) {
      change(
        source,
        text() === starter ? [] : [{ ...newStamp(subject), kind: 'text', reason, source: text() }],
      )
      for (const listener of listeners) listener(source)
    },
    onReplace(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}

export function useDraft(exercise: string, { language, starter }: Variant): OpenDraft {
  const { store, currentId } = useCourse()
  return useMemo(
    () => openDraft(store, { exercise, language }, starter, currentId),
    // A catalog read again brings a new `currentId`, which is no reason to reopen the text under the cursor.
    // oxlint-disable-next-line react-hooks/exhaustive-deps
    [store, exercise, language, starter],
  )
}
