// A tab of Établi 0.3.0 may stay open while its server is upgraded. The schemas upgrade what such a tab sends. This file
// adds to the server's answers the `source` that the tab reads, where today's page reads `files`.
import type { MiddlewareHandler } from 'hono'
import type { Progress } from '../../progress/merge'
import type { Files } from '../../runner/suite'
import type { AnswerKey, PageHeaders } from '../api'

const marker: keyof PageHeaders = 'Etabli-Work'

function forOldPages<Answer>(convert: (answer: Answer) => unknown): MiddlewareHandler {
  return async (context, next) => {
    await next()
    if (context.req.header(marker) || !context.res.ok) return
    context.res = Response.json(convert(await context.res.json()))
  }
}

function joined(files: Files): string {
  return Object.values(files).join('\n')
}

function withSource<Item extends object>(item: Item & { files?: Files }): Item {
  return item.files ? { ...item, source: joined(item.files) } : item
}

/** An old tab would edit several files as one text, and send that text back in their place. */
function fitsOneText(item: object & { files?: Files }): boolean {
  return !item.files || Object.keys(item.files).length === 1
}

export const oldWork = forOldPages(({ records, drafts }: Progress) => ({
  records: records.filter(fitsOneText).map(withSource),
  drafts: drafts.filter(fitsOneText).map(withSource),
}))

export const oldDrafts = forOldPages((drafts: Progress['drafts']) => drafts.map(withSource))

export const oldAttempt = forOldPages(withSource)

export const oldAnswerKeys = forOldPages((keys: AnswerKey[]) =>
  keys.map(({ reference, ...key }) => ({
    ...key,
    reference: reference && { ...withSource(reference), html: joined(reference.html) },
  })),
)
