import { once } from 'node:events'
import type { ServerResponse } from 'node:http'
import { basename, join, relative, sep } from 'node:path'
import { watch } from 'chokidar'
import { writeWhole } from '../cache'
import { isClutter, isInside } from '../folder/files'
import { RunnerPool } from '../runner-pool'
import { scratchFolder } from '../scratch'
import type { AuthorProblem } from '../site-data'
import { courseData } from './course-data'
import type { ExerciseData } from './exercise-data'
import { catalogUrl } from './site-files'
import { type Handler, staticHandler } from './static-handler'
import { appFolder } from './write-site'

const eventsUrl = 'events'

/** One save is often several writes: an editor may empty a file, or move it, before it fills it. */
const settleMilliseconds = 60

export interface PreviewEvents {
  onProblems(problems: AuthorProblem[]): void
  /** The course could not be read at all. The page keeps the last one that could. */
  onFailure(error: unknown): void
}

/** Serves a course as its author sees it, and reads again what they save. It lasts as long as the process. */
export async function startPreview(
  course: string,
  { onProblems, onFailure }: PreviewEvents,
): Promise<Handler> {
  const app = staticHandler(appFolder(), { changing: true })
  const folder = scratchFolder()
  const pool = new RunnerPool()
  process.once('exit', () => pool.dispose())
  const known = new Map<string, ExerciseData>()
  const written = new Set<string>()
  const changed = new Set<string>()
  const pages = new Set<ServerResponse>()

  function forget(path: string): void {
    const depth = relative(course, path).split(sep).length
    const owner = [...known.keys()].find((exercise) => isInside(exercise, path))
    // Code belongs to its exercise alone, and a README to its folder; an image or `lib/` may serve any exercise.
    if (owner && /\.(md|ts|py)$/.test(path)) known.delete(owner)
    else if (depth > 2 || basename(path) !== 'README.md') known.clear()
  }

  async function publish(): Promise<void> {
    changed.forEach(forget)
    changed.clear()
    const { catalog, site, problems } = await courseData(course, pool, {
      preview: { events: eventsUrl, known },
    })
    for (const [url, content] of site) {
      if (!written.has(url)) writeWhole(join(folder, url), content)
      written.add(url)
    }
    writeWhole(join(folder, catalogUrl), JSON.stringify(catalog))
    for (const page of pages) page.write('event: change\ndata: {}\n\n')
    onProblems(problems)
  }

  const watcher = watch(course, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (path) => path !== course && isClutter(basename(path)),
  })
  let latest = once(watcher, 'ready').then(publish)
  let timer: NodeJS.Timeout | undefined
  watcher.on('error', onFailure).on('all', (_, path) => {
    changed.add(path)
    clearTimeout(timer)
    timer = setTimeout(() => {
      latest = latest.then(() => (changed.size > 0 ? publish() : undefined)).catch(onFailure)
    }, settleMilliseconds)
  })
  await latest

  const data = staticHandler(folder, { changing: true })
  return (request, response) => {
    if (request.url !== `/${eventsUrl}`) return data(request, response, () => app(request, response))
    response
      .writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' })
      .write('retry: 500\n\n')
    pages.add(response)
    response.on('close', () => pages.delete(response))
  }
}
