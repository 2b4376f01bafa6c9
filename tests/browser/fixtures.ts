import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { test as base, type BrowserContext, type BrowserContextOptions, type Page } from '@playwright/test'
import sirv from 'sirv'
import { copyKatas, smallCourse, writeFiles, writeLibrary, type CourseFiles } from './courses'
import { learnerOn } from './learner'
import { idleTypeCheckers, oneCore } from './lighter-page'
import { shareSnapshot, startSnapshotHost } from './python-snapshot'
import { variedCourse } from './varied-course'

export interface Site {
  /** Ends with a slash. Every site is under a path of its own, on one origin. */
  url: string
  /** The course's folder, to edit before `rebuild`. */
  course: string
  out: string
  rebuild(): Promise<void>
}

/** Builds a course with the real command, and serves it. A function is given the empty folder to fill. */
type Publish = (content: CourseFiles | ((folder: string) => void)) => Promise<Site>

/** A touch screen gets CodeMirror, which loads in a third of Monaco's time. For tests that need no more. */
export const tablet = { hasTouch: true }

// A spec that added a fixture of worker scope would get a new worker, which would build these courses again.
export const test = base.extend<
  {
    learner: ReturnType<typeof learnerOn>
    typeChecker: boolean
    coldPython: boolean
    rehearsals: boolean
    anotherBrowser(options?: BrowserContextOptions): Promise<Page>
  },
  { publish: Publish; katas: Site; small: Site; varied: Site; sql: Site; snapshotHost: string }
>({
  publish: [
    async ({}, provide) => {
      const root = mkdtempSync(join(tmpdir(), 'etabli-browser-'))
      const server = createServer(
        sirv(join(root, 'sites'), { dev: true, etag: true, brotli: true, gzip: true }),
      )
      await once(server.listen(0, '127.0.0.1'), 'listening')
      const { port } = server.address() as AddressInfo
      let count = 0
      await provide(async (content) => {
        const name = `cours-${++count}`
        const course = join(root, 'courses', name)
        const out = join(root, 'sites', name)
        if (typeof content === 'function') content(course)
        else writeFiles(course, content)
        async function rebuild() {
          await promisify(execFile)(process.execPath, ['dist/cli/main.js', 'build', course, '--out', out])
        }
        await rebuild()
        return { url: `http://127.0.0.1:${port}/${name}/`, course, out, rebuild }
      })
      server.closeAllConnections()
      server.close()
      rmSync(root, { recursive: true, force: true })
    },
    { scope: 'worker' },
  ],
  // The first build on a machine also compresses the app.
  katas: [
    async ({ publish }, provide) => provide(await publish(copyKatas)),
    { scope: 'worker', timeout: 240_000 },
  ],
  small: [
    async ({ publish }, provide) => provide(await publish(smallCourse())),
    { scope: 'worker', timeout: 240_000 },
  ],
  varied: [
    async ({ publish }, provide) => provide(await publish(variedCourse)),
    { scope: 'worker', timeout: 240_000 },
  ],
  sql: [
    async ({ publish }, provide) => provide(await publish(writeLibrary)),
    { scope: 'worker', timeout: 240_000 },
  ],
  snapshotHost: [
    async ({}, provide, { project }) => {
      const { url, close } = await startSnapshotHost(project.outputDir)
      await provide(url)
      close()
    },
    { scope: 'worker' },
  ],
  // For the tests of Python's first start, and those that count the hosts that a page asks.
  coldPython: [false, { option: true }],
  // TypeScript's checker and Pyright cost more than the rest of a page load. Tests that look at their work ask for them.
  typeChecker: [false, { option: true }],
  // For one journey in each language. tests/runner/ has them too.
  rehearsals: [false, { option: true }],
  async context({ context, typeChecker, coldPython, rehearsals, snapshotHost }, provide) {
    if (!rehearsals) await context.addInitScript(oneCore)
    if (!coldPython) await shareSnapshot(context, snapshotHost)
    if (!typeChecker) await context.addInitScript(idleTypeCheckers)
    await provide(context)
  },
  async anotherBrowser({ browser }, provide) {
    const contexts: BrowserContext[] = []
    await provide(async (options) => {
      const context = await browser.newContext(options)
      contexts.push(context)
      context.setDefaultTimeout(20_000)
      for (const script of [idleTypeCheckers, oneCore]) await context.addInitScript(script)
      return context.newPage()
    })
    for (const context of contexts) await context.close()
  },
  learner: ({ page }, provide) => provide(learnerOn(page)),
})

export { expect } from '@playwright/test'
