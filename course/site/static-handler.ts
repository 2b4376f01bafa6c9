import type { IncomingMessage, ServerResponse } from 'node:http'
import sirv from 'sirv'
import { hashedFolders } from './site-files'

/** `next` is called for what the handler does not answer; without it, that is a 404. */
export type Handler = (request: IncomingMessage, response: ServerResponse, next?: () => void) => void

export function sendText(response: ServerResponse, status: number, text: string): void {
  response
    .writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' })
    .end(text)
}

/** Serves a built site, precompressed. The folder is listed once, unless it is `changing`. */
export function staticHandler(folder: string, { changing = false } = {}): Handler {
  const serve = sirv(folder, {
    dev: changing,
    etag: true,
    brotli: true,
    gzip: true,
    setHeaders(response, pathname) {
      const hashed = hashedFolders.some((name) => pathname.startsWith(`/${name}/`))
      response.setHeader('Cache-Control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache')
      response.setHeader('X-Content-Type-Options', 'nosniff')
    },
  })
  return (request, response, next = (): void => sendText(response, 404, 'Page introuvable.')) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return next()
    // The page asks for no range, and sirv throws on a reversed one.
    delete request.headers.range
    serve(request, response, next)
  }
}
