import { nanoid } from 'nanoid'
import * as z from 'zod/mini'
import type { SavedText, Subject } from './records'

/** A branch is one editor's run of changes; each change takes the next step. */
const versionSchema = z.object({ branch: z.string(), step: z.int() })

export const draftSchema = z.object({
  exercise: z.string(),
  language: z.string(),
  source: z.string(),
  version: versionSchema,
  /** The version that the branch was edited from. None when it began from the starter. */
  parent: z.optional(versionSchema),
  at: z.number(),
})

export type Draft = z.infer<typeof draftSchema>

export function draftKey({ exercise, language }: Subject): string {
  return `${language}:${exercise}`
}

/** An editor's first change to what it opened. */
export function branchDraft({ exercise, language }: Subject, source: string, opened?: Draft): Draft {
  const version = { branch: nanoid(), step: 1 }
  return { exercise, language, source, version, parent: opened?.version, at: Date.now() }
}

export function editDraft(draft: Draft, source: string): Draft {
  return { ...draft, source, version: { ...draft.version, step: draft.version.step + 1 }, at: Date.now() }
}

function descends(draft: Draft, from: Draft): boolean {
  return [draft.version, draft.parent].some(
    (version) => version?.branch === from.version.branch && version.step >= from.version.step,
  )
}

/** When neither was edited from the other, `incoming` becomes the draft and the text that it displaces a record. */
export function mergeDraft(
  held: Draft | undefined,
  incoming: Draft,
): { draft: Draft; displaced?: SavedText } {
  if (!held) return { draft: incoming }
  if (descends(held, incoming)) return { draft: held }
  if (descends(incoming, held) || held.source === incoming.source) return { draft: incoming }
  const { exercise, language, source, version, at } = held
  // Named for the version, so that whoever meets the same conflict writes the same record.
  const id = `${version.branch}.${version.step}`
  return {
    draft: incoming,
    displaced: { id, kind: 'text', reason: 'conflict', exercise, language, source, at },
  }
}
