import { nanoid } from 'nanoid'
import * as z from 'zod/mini'
import type { Files } from '../runner/suite'
import type { SavedText, Subject } from './records'
import type { CurrentId } from './standing'
import { upgradeItem } from './upgrade'
import { sameWork, workSchema, workText } from './work'

/** A branch is one editor's run of changes; each change takes the next step. */
const versionSchema = z.object({ branch: z.string(), step: z.int() })

const draftFields = z.object({
  exercise: z.string(),
  language: z.string(),
  files: workSchema,
  version: versionSchema,
  /** The version that the branch was edited from. None when it began from the starter. */
  parent: z.optional(versionSchema),
  /** When it was edited, and never before a draft that its editor knew of, whatever the clock said. */
  at: z.number(),
})

export const draftSchema = z.pipe(z.transform(upgradeItem), draftFields)

export type Draft = z.infer<typeof draftSchema>

export function draftKey({ exercise, language }: Subject): string {
  return `${language}:${exercise}`
}

export function exerciseOfKey(key: string): string {
  return key.slice(key.indexOf(':') + 1)
}

export function sameVersion(a?: Draft['version'], b?: Draft['version']): boolean {
  return a?.branch === b?.branch && a?.step === b?.step
}

function timeAfter(...known: (Draft | undefined)[]): number {
  return Math.max(Date.now(), ...known.map((draft) => (draft ? draft.at + 1 : 0)))
}

/** An editor's first change to what it opened. `held` is the stored draft, which another editor may have changed. */
export function branchDraft(subject: Subject, files: Files, opened?: Draft, held?: Draft): Draft {
  const { exercise, language } = subject
  const version = { branch: nanoid(), step: 1 }
  return { exercise, language, files, version, parent: opened?.version, at: timeAfter(opened, held) }
}

export function editDraft(draft: Draft, files: Files, held?: Draft): Draft {
  const version = { ...draft.version, step: draft.version.step + 1 }
  return { ...draft, files, version, at: timeAfter(draft, held) }
}

/** A total order, so that the same draft comes last wherever and however drafts meet. */
function isLater(a: Draft, b: Draft): boolean {
  if (a.at !== b.at) return a.at > b.at
  if (a.version.branch !== b.version.branch) return a.version.branch > b.version.branch
  if (a.version.step !== b.version.step) return a.version.step > b.version.step
  return workText(a.files) > workText(b.files)
}

function continues({ version, parent }: Draft, { version: { branch, step } }: Draft): boolean {
  return (
    (version.branch === branch && version.step > step) || (parent?.branch === branch && parent.step >= step)
  )
}

export interface Meeting {
  draft: Draft
  displaced?: SavedText
}

/** The later one stays, and the other becomes a record, unless they are the same. */
export function mergeDraft(held: Draft | undefined, incoming: Draft): Meeting {
  if (!held) return { draft: incoming }
  const [draft, other] = isLater(incoming, held) ? [incoming, held] : [held, incoming]
  const { exercise, language, files, version, at } = other
  if (sameWork(files, draft.files) && sameVersion(version, draft.version)) return { draft }
  // Named for the version, so that whoever meets the same conflict writes the same record.
  const id = `${version.branch}.${version.step}`
  return { draft, displaced: { id, kind: 'text', reason: 'conflict', exercise, language, files, at } }
}

/** For typing, on its way to a store: as a merge, but a text that was typed over, or typed again, leaves no record. */
export function applyEdit(held: Draft | undefined, edit: Draft): Meeting {
  const meeting = mergeDraft(held, edit)
  const { draft } = meeting
  const other = draft === edit ? held : edit
  return other && (sameWork(draft.files, other.files) || continues(draft, other)) ? { draft } : meeting
}

/** The one that an editor opens. A renamed exercise may have a draft under each of its ids. */
export function draftOf(drafts: Draft[], subject: Subject, currentId: CurrentId): Draft | undefined {
  return drafts
    .filter(
      ({ exercise, language }) => language === subject.language && currentId(exercise) === subject.exercise,
    )
    .reduce<Draft | undefined>((latest, draft) => mergeDraft(latest, draft).draft, undefined)
}
