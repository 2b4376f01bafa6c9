import { hc, type InferResponseType } from 'hono/client'
import type { App, PageHeaders } from '../../../server/api'

/** The server said no, and its message says why in French. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message)
  }
}

type Client = ReturnType<typeof hc<App>>

export type Api = Client['api']

/** What a route answers: `Answer<Api['me']['$get']>`. */
export type Answer<Route> = InferResponseType<Route, 200>

const pageHeaders: PageHeaders = { 'Etabli-Work': 'files' }

/** Only a success comes back, so no caller has a status to check. */
const send: typeof fetch = async (url, init) => {
  const response = await fetch(url, { ...init, cache: 'no-store', signal: AbortSignal.timeout(60_000) })
  if (response.ok) {
    // A Wi-Fi portal answers any request with a page of its own.
    if (response.headers.get('Content-Type')?.includes('json')) return response
    throw new Error('This answer is not the class server’s')
  }
  const { message } = await response.json()
  throw response.status < 500 ? new Refusal(response.status, message) : new Error(message)
}

/**
 * A request rejects with a `Refusal` when the server said no, and with any other error when the server is away.
 * `token` is a learner's: a teacher has a cookie. URLs are relative, since a site may be served under any path.
 */
export function clientFor(token?: string, base = '.'): Client {
  const identity = token ? { Authorization: `Bearer ${token}` } : undefined
  return hc<App>(base, {
    fetch: send,
    headers: { 'Content-Type': 'application/json', ...pageHeaders, ...identity },
  })
}

/** The routes that need no learner's token. */
export const { api } = clientFor()

export function apiFor(token?: string): Api {
  return clientFor(token).api
}

export async function answerOf<Body>(request: Promise<{ json(): Promise<Body> }>): Promise<Body> {
  return (await request).json()
}

/** The address of a download, from its route's `$path`. */
export function linkOf(path: string): string {
  return `.${path}`
}

export function isUnauthorized(error: unknown): boolean {
  return error instanceof Refusal && error.status === 401
}

export function messageOf(error: unknown): string {
  return error instanceof Refusal
    ? error.message
    : 'Le serveur ne répond pas. Vérifie ta connexion, puis réessaie.'
}
