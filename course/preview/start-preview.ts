import { once } from 'node:events'
import type { ServerResponse } from 'node:http'
import { basename, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { watch } from 'chokidar'
import type { Progress } from '../system/concurrency'
import { isClutter } from '../folder/files'
import { RunnerPool } from '../suite/runner-pool'
import { scratchFolder } from '../system/scratch'
import type { AuthorProblem } from '../site/site-data'
import { catalogUrl } from '../site/site-files'
import { type Handler, staticHandler } from '../site/static-handler'
import { appFolder } from '../site/write-site'
import { writeWhole } from '../system/write-whole'
import { LiveCourse } from './live-course'

const eventsUrl = 'events'

/** One save is often several writes: an editor may empty a file, or move it, before it fills it. */
const settleMilliseconds = 60

export interface PreviewEvents {
  /** Of the first reading. */
  onProgress: Progress
  /** After each save, and again if the rest of the course turns out to change them. */
  onProblems(problems: AuthorProblem[]): void
  /** The course could not be read at all. The page keeps the last one that could. */
  onFailure(error: unknown): void
}

/** Serves a course as its author sees it, and reads again what they save. It lasts as long as the process. */
export async function startPreview(
  root: string,
  { onProgress, onProblems, onFailure }: PreviewEvents,
): Promise<Handler> {
  const app = staticHandler(appFolder(), { changing: true })
  const site = scratchFolder()
  const pool = new RunnerPool()
  process.once('exit', () => pool.dispose())
  const course = new LiveCourse(root, pool, eventsUrl)
  const pages = new Set<ServerResponse>()
  const written = new Set<string>()
  const saved = new Set<string>()
  /** The exercises that a page asked for last. */
  let viewed: string[] = []
  let catalog = ''
  let problems: AuthorProblem[] = []

  async function publish(progress?: Progress): Promise<void> {
    const data = await course.read(progress)
    problems = data.problems
    for (const [url, content] of data.site.files) {
      if (!written.has(url)) writeWhole(join(site, url), content)
      written.add(url)
    }
    const next = JSON.stringify(data.site.catalog)
    if (next === catalog) return
    writeWhole(join(site, catalogUrl), (catalog = next))
    for (const page of pages) page.write('event: change\ndata: {}\n\n')
  }

  /** Gives way to a save, whose own update takes up what is left. */
  async function refresh(folders: string[]): Promise<void> {
    const interrupted = (): boolean => saved.size > 0
    if ((await course.reread(folders, interrupted)) && !interrupted()) await publish()
    if ((await course.prove(folders, interrupted)) && !interrupted()) await publish()
  }

  async function refreshRest(): Promise<void> {
    const reported = problems
    await refresh(course.folders)
    if (!isDeepStrictEqual(problems, reported)) onProblems(problems)
  }

  /** What the author edits or looks at comes first: running a whole course again takes seconds. */
  async function update(): Promise<void> {
    if (saved.size === 0) return
    const edited = course.touch([...saved])
    saved.clear()
    await publish()
    await refresh([...new Set([...edited, ...viewed])])
    onProblems(problems)
    await refreshRest()
  }

  const watcher = watch(root, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (path) => path !== root && isClutter(basename(path)),
  })
  const first = once(watcher, 'ready').then(async () => {
    await publish(onProgress)
    onProblems(problems)
  })
  // When the first reading fails, the caller hears of it below.
  let latest = first.then(
    () => refreshRest().catch(onFailure),
    () => {},
  )
  let timer: NodeJS.Timeout | undefined
  watcher.on('error', onFailure).on('all', (_, path) => {
    saved.add(path)
    clearTimeout(timer)
    timer = setTimeout(() => {
      latest = latest.then(update).catch(onFailure)
    }, settleMilliseconds)
  })
  await first

  const data = staticHandler(site, { changing: true })
  return (request, response) => {
    const owner = course.ownerOf(request.url?.slice(1) ?? '')
    if (owner) viewed = [...new Set([owner, ...viewed])].slice(0, 2)
    if (request.url !== `/${eventsUrl}`) return data(request, response, () => app(request, response))
    response
      .writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' })
      .write('retry: 500\n\n')
    pages.add(response)
    response.on('close', () => pages.delete(response))
  }
}
