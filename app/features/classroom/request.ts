/** The server said no, and its message says why in French. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message)
  }
}

export interface RequestOptions {
  method?: 'GET' | 'POST' | 'PUT' | 'DELETE'
  body?: unknown
  /** A learner's. A teacher has a cookie. */
  token?: string
}

/** Rejects with a `Refusal` when the server said no, and with any other error when it is away. */
export async function request<Answer>(url: string, options: RequestOptions = {}): Promise<Answer> {
  const { body, token, method = body === undefined ? 'GET' : 'POST' } = options
  const response = await fetch(url, {
    method,
    headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
    cache: 'no-store',
    signal: AbortSignal.timeout(60_000),
  })
  const answer = await response.json()
  if (response.ok) return answer
  throw response.status < 500 ? new Refusal(response.status, answer.message) : new Error(answer.message)
}

export function isUnauthorized(error: unknown): boolean {
  return error instanceof Refusal && error.status === 401
}

export function messageOf(error: unknown): string {
  return error instanceof Refusal
    ? error.message
    : 'Le serveur ne répond pas. Vérifie ta connexion, puis réessaie.'
}
