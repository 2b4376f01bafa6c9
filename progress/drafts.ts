import { nanoid } from 'nanoid'
import * as z from 'zod/mini'
import type { SavedText, Subject } from './records'
import type { CurrentId } from './standing'

/** A branch is one editor's run of changes; each change takes the next step. */
const versionSchema = z.object({ branch: z.string(), step: z.int() })

export const draftSchema = z.object({
  exercise: z.string(),
  language: z.string(),
  source: z.string(),
  version: versionSchema,
  /** The version that the branch was edited from. None when it began from the starter. */
  parent: z.optional(versionSchema),
  /** When it was edited, and never before a draft that its editor knew of, whatever the clock said. */
  at: z.number(),
})

export type Draft = z.infer<typeof draftSchema>

export function draftKey({ exercise, language }: Subject): string {
  return `${language}:${exercise}`
}

function timeAfter(...known: (Draft | undefined)[]): number {
  return Math.max(Date.now(), ...known.map((draft) => (draft ? draft.at + 1 : 0)))
}

/** An editor's first change to what it opened. `held` is the stored draft, which another editor may have changed. */
export function branchDraft(subject: Subject, source: string, opened?: Draft, held?: Draft): Draft {
  const { exercise, language } = subject
  const version = { branch: nanoid(), step: 1 }
  return { exercise, language, source, version, parent: opened?.version, at: timeAfter(opened, held) }
}

export function editDraft(draft: Draft, source: string, held?: Draft): Draft {
  const version = { ...draft.version, step: draft.version.step + 1 }
  return { ...draft, source, version, at: timeAfter(draft, held) }
}

/** A total order, so that the same draft comes last wherever and however drafts meet. */
function isLater(a: Draft, b: Draft): boolean {
  if (a.at !== b.at) return a.at > b.at
  if (a.version.branch !== b.version.branch) return a.version.branch > b.version.branch
  if (a.version.step !== b.version.step) return a.version.step > b.version.step
  return a.source > b.source
}

function continues({ version, parent }: Draft, { version: { branch, step } }: Draft): boolean {
  return (
    (version.branch === branch && version.step > step) || (parent?.branch === branch && parent.step >= step)
  )
}

/** The later one stays. The other becomes a record, unless the later one has its text or was edited from it. */
export function mergeDraft(
  held: Draft | undefined,
  incoming: Draft,
): { draft: Draft; displaced?: SavedText } {
  if (!held) return { draft: incoming }
  const [draft, other] = isLater(incoming, held) ? [incoming, held] : [held, incoming]
  if (draft.source === other.source || continues(draft, other)) return { draft }
  const { exercise, language, source, version, at } = other
  // Named for the version, so that whoever meets the same conflict writes the same record.
  const id = `${version.branch}.${version.step}`
  return { draft, displaced: { id, kind: 'text', reason: 'conflict', exercise, language, source, at } }
}

/** The one that an editor opens. A renamed exercise may have a draft under each of its ids. */
export function draftOf(drafts: Draft[], subject: Subject, currentId: CurrentId): Draft | undefined {
  return drafts
    .filter(
      ({ exercise, language }) => language === subject.language && currentId(exercise) === subject.exercise,
    )
    .reduce<Draft | undefined>((latest, draft) => mergeDraft(latest, draft).draft, undefined)
}
