import { once } from 'node:events'
import type { ServerResponse } from 'node:http'
import { basename, join, relative, sep } from 'node:path'
import { watch } from 'chokidar'
import { writeWhole } from '../write-whole'
import type { Progress } from '../concurrency'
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
  /** Of the first reading. */
  onProgress: Progress
  onProblems(problems: AuthorProblem[]): void
  /** The course could not be read at all. The page keeps the last one that could. */
  onFailure(error: unknown): void
}

/** Serves a course as its author sees it, and reads again what they save. It lasts as long as the process. */
export async function startPreview(
  course: string,
  { onProgress, onProblems, onFailure }: PreviewEvents,
): Promise<Handler> {
  const app = staticHandler(appFolder(), { changing: true })
  const folder = scratchFolder()
  const pool = new RunnerPool()
  process.once('exit', () => pool.dispose())
  const known = new Map<string, ExerciseData>()
  const written = new Set<string>()
  const changed = new Set<string>()
  const pages = new Set<ServerResponse>()

  /** The folders of the exercises that a page asked for last. */
  let viewed: string[] = []

  /** Forgets the exercise that holds `path`, and tells whether others may depend on it. */
  function forget(path: string): boolean {
    const owner = [...known.keys()].find((exercise) => isInside(exercise, path))
    if (owner) known.delete(owner)
    // Code and text belong to their own folder; an image or `lib/` may serve any exercise.
    if (owner) return !/\.(md|ts|py)$/.test(path)
    return relative(course, path).split(sep).length > 2 || basename(path) !== 'README.md'
  }

  async function update(): Promise<void> {
    if (changed.size === 0) return
    const shared = [...changed].map(forget).includes(true)
    changed.clear()
    if (shared) {
      // What the author is looking at comes first: running a whole track again takes seconds.
      for (const exercise of viewed) known.delete(exercise)
      await publish()
      known.clear()
    }
    onProblems(await publish())
  }

  async function publish(progress?: Progress): Promise<AuthorProblem[]> {
    const { catalog, site, problems } = await courseData(course, pool, {
      onProgress: progress,
      preview: { events: eventsUrl, known },
    })
    for (const [url, content] of site) {
      if (!written.has(url)) writeWhole(join(folder, url), content)
      written.add(url)
    }
    writeWhole(join(folder, catalogUrl), JSON.stringify(catalog))
    for (const page of pages) page.write('event: change\ndata: {}\n\n')
    return problems
  }

  const watcher = watch(course, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (path) => path !== course && isClutter(basename(path)),
  })
  let latest = once(watcher, 'ready').then(async () => onProblems(await publish(onProgress)))
  let timer: NodeJS.Timeout | undefined
  watcher.on('error', onFailure).on('all', (_, path) => {
    changed.add(path)
    clearTimeout(timer)
    timer = setTimeout(() => {
      latest = latest.then(update).catch(onFailure)
    }, settleMilliseconds)
  })
  await latest

  const data = staticHandler(folder, { changing: true })
  return (request, response) => {
    const [owner] = [...known].find(([, { site }]) => site.has(request.url?.slice(1) ?? '')) ?? []
    if (owner) viewed = [...new Set([owner, ...viewed])].slice(0, 2)
    if (request.url !== `/${eventsUrl}`) return data(request, response, () => app(request, response))
    response
      .writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' })
      .write('retry: 500\n\n')
    pages.add(response)
    response.on('close', () => pages.delete(response))
  }
}
