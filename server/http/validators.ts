import type { Env, MiddlewareHandler } from 'hono'
import { validator } from 'hono/validator'
import * as z from 'zod/mini'
import { refuse } from './requests'

/** Gives the route `context.req.valid(target)`, and the page's client the type of what it must send. */
type Validator<Target extends string, Value> = MiddlewareHandler<
  Env,
  string,
  { in: Record<Target, Value>; out: Record<Target, Value> }
>

const malformed = 'Cette requête est mal formée : recharge la page, puis réessaie.'

/** A schema's own French message is passed on. */
function parse<Value>(schema: z.ZodMiniType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input, { error: () => malformed })
  return parsed.success ? parsed.data : refuse(400, parsed.error.issues[0]?.message ?? malformed)
}

export function validJson<Value>(schema: z.ZodMiniType<Value>): Validator<'json', Value> {
  const validate = validator('json', (input) => parse(schema, input)) as Validator<'json', Value>
  return async (context, next) => {
    // Hono would refuse it in English.
    await context.req.json().catch(() => refuse(400, malformed))
    return validate(context, next)
  }
}

export function validQuery<Value>(schema: z.ZodMiniType<Value>): Validator<'query', Value> {
  return validator('query', (input) => parse(schema, input)) as Validator<'query', Value>
}

export const exerciseQuery = validQuery(z.object({ exercise: z.string() }))

/** Not in the path: a browser chooses its ids, and `..` would put an attempt out of the teacher's reach. */
export const attemptQuery = validQuery(z.object({ attempt: z.string() }))
