import { createReadStream, statSync } from 'node:fs'
import type { RequestListener } from 'node:http'
import { extname, join } from 'node:path'

const types: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' }

/** As a stock nginx: it sends each file as it is, and a `.gz` copy only by its own name, as any other file. */
export function plainHost(folder: string): RequestListener {
  return (request, response) => {
    const { pathname } = new URL(request.url!, 'http://host')
    const file = join(folder, pathname === '/' ? 'index.html' : pathname)
    const stats = statSync(file, { throwIfNoEntry: false })
    if (!stats) return void response.writeHead(404).end()
    const ETag = `"${stats.size}-${stats.mtimeMs}"`
    if (request.headers['if-none-match'] === ETag) return void response.writeHead(304, { ETag }).end()
    const type = types[extname(file)] ?? 'application/octet-stream'
    response.writeHead(200, { ETag, 'Content-Length': stats.size, 'Content-Type': type })
    createReadStream(file).pipe(response)
  }
}
