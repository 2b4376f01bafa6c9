import { getConnInfo } from '@hono/node-server/conninfo'
import type { Context } from 'hono'
import { HTTPException } from 'hono/http-exception'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import * as z from 'zod/mini'
import { limits } from '../limits'
import { tidyName } from '../names'

export function refuse(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message })
}

export function notFound(): never {
  refuse(404, 'Cet élément n’existe pas, ou n’existe plus.')
}

export const nameSchema = z.pipe(
  z.pipe(z.string(), z.transform(tidyName)),
  z
    .string()
    .check(
      z.regex(/[\p{L}\p{N}]/u, 'Écris un nom, avec au moins une lettre ou un chiffre.'),
      z.maxLength(limits.nameCharacters, `Un nom tient en ${limits.nameCharacters} caractères au plus.`),
    ),
)

/** Chosen by the page for what it creates, so that a request whose answer was lost can be repeated. */
export const newIdSchema = z.optional(z.string().check(z.regex(/^[\w-]{21}$/)))

export function addressOf(context: Context): string {
  return getConnInfo(context).remote.address ?? ''
}

export function attachment(name: string, type: string): Record<string, string> {
  const encoded = encodeURIComponent(name.replace(/[^\p{L}\p{N}.]+/gu, '-'))
  return {
    'Content-Type': `${type}; charset=utf-8`,
    'Content-Disposition': `attachment; filename*=UTF-8''${encoded}`,
  }
}
