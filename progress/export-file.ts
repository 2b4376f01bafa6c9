import * as z from 'zod/mini'
import { draftSchema } from './drafts'
import type { Progress } from './merge'
import { recordSchema } from './records'

const format = 'etabli-progress'
/** Version 1, which Établi 0.3.0 wrote, is read too. */
const version = 2

/** Ten thousand attempts of 4,000 characters fit. Check a file's size against it before reading the file. */
export const exportLimitBytes = 50_000_000

export const oversizedExport = `Ce fichier dépasse ${exportLimitBytes / 1_000_000} Mo : c’est trop pour un export d’Établi.`

interface ExportFile {
  course: string
  /** The learner's name, when they gave one. */
  name?: string
  /** An ISO 8601 date. */
  exportedAt: string
  progress: Progress
}

export type ParsedExport = { status: 'read'; file: ExportFile } | { status: 'refused'; message: string }

const envelopeSchema = z.object({ format: z.literal(format), version: z.int().check(z.positive()) })

/** Far short of the dates that the page could not show, or could not date an edit after. */
const latestDate = Date.UTC(10_000, 0)

/** Stops at the first wrong item: a file can hold millions. */
function listOf<Item extends { at: number }>(schema: z.ZodMiniType<Item>): z.ZodMiniType<Item[]> {
  return z.pipe(
    z.custom<unknown[]>(Array.isArray),
    z.transform((inputs, { issues }) => {
      const items: Item[] = []
      for (const input of inputs) {
        const { data, error } = schema.safeParse(input)
        if (!data || Math.abs(data.at) > latestDate) {
          issues.push({ code: 'custom', input, path: [items.length, ...(error?.issues[0]?.path ?? ['at'])] })
          break
        }
        items.push(data)
      }
      return items
    }),
  )
}

const fileSchema = z.object({
  course: z.string(),
  name: z.optional(z.string()),
  exportedAt: z.string(),
  progress: z.object({ records: listOf(recordSchema), drafts: listOf(draftSchema) }),
})

export function writeExport(course: string, { records, drafts }: Progress, name?: string): string {
  const file: ExportFile = {
    course,
    name,
    exportedAt: new Date().toISOString(),
    progress: { records, drafts },
  }
  return JSON.stringify({ format, version, ...file })
}

function refused(message: string): ParsedExport {
  return { status: 'refused', message }
}

/** Reads the whole file or none of it. Decode it with `TextDecoder` or `File.text`, which drop a byte order mark. */
export function parseExport(text: string, course: string): ParsedExport {
  if (text.length > exportLimitBytes) return refused(oversizedExport)
  let data: unknown
  try {
    data = JSON.parse(text)
  } catch {
    return refused(
      text.includes(format)
        ? 'Ce fichier est abîmé ou incomplet : exporte de nouveau la progression.'
        : 'Ce fichier n’est pas un export d’Établi, ou n’est plus en UTF-8 : prends le fichier .json tel qu’il a été exporté.',
    )
  }
  const envelope = envelopeSchema.safeParse(data)
  if (!envelope.success)
    return refused(
      text.startsWith('{"format":"etabli-class"')
        ? 'Ce fichier est l’archive d’une classe entière : il faut ici l’export d’un seul élève.'
        : 'Ce fichier n’est pas un export d’Établi.',
    )
  if (envelope.data.version > version)
    return refused(
      'Ce fichier vient d’une version plus récente d’Établi : il faut cette version pour le lire.',
    )
  const file = fileSchema.safeParse(data)
  if (!file.success) {
    const place = file.error.issues[0]?.path.join('.')
    return refused(`Ce fichier est abîmé (${place}) : exporte de nouveau la progression.`)
  }
  if (file.data.course !== course)
    return refused(
      `Ce fichier vient d’un autre cours (« ${file.data.course.slice(0, 80)} »), pas de « ${course} ».`,
    )
  return { status: 'read', file: file.data }
}
