import type { OwnResult } from '../../../../server/api'
import type { Course } from '../../../site/course'
import { request } from '../request'
import { serverLink } from './server-link'

const retryMilliseconds = 4_000

/** The server's verdict on an attempt. It asks again while the server is away, until `signal` aborts. */
export async function ownResult(course: Course, attempt: string, signal: AbortSignal): Promise<OwnResult> {
  const url = `api/me/result?attempt=${encodeURIComponent(attempt)}`
  while (!signal.aborted) {
    try {
      return await request<OwnResult>(url, { token: serverLink(course).token() })
    } catch {
      await new Promise((resolve) => setTimeout(resolve, retryMilliseconds))
    }
  }
  return {}
}
