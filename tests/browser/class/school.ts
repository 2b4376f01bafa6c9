import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { serve } from '../../server/command'
import { expectNoViolationIn } from '../axe'
import { smallCourse, writeFiles } from '../courses'
import { test as base, expect, tablet } from '../fixtures'

/** `school` is a class server, and the computers and tablets that visit it. */
export const test = base.extend({
  school: [
    async ({ anotherBrowser }, provide) => {
      const folder = mkdtempSync(join(tmpdir(), 'etabli-class-'))
      writeFiles(folder, smallCourse({ 'piste/doubler/hints.md': '## Indice 1\n\nMultiplie.\n' }))
      let server = await serve(folder)
      const { url, link } = server
      await provide({
        url,
        link,
        /** The course, to edit before `restart`. */
        folder,
        output: () => server.output(),
        stop: () => server.stop(),
        /** Gives the link that it prints. */
        async restart(...options: string[]) {
          await server.stop()
          server = await serve(folder, { port: new URL(url).port, options })
          return server.link
        },
        computer: () => anotherBrowser(),
        tablet: () => anotherBrowser(tablet),
      })
      await server.stop()
      rmSync(folder, { recursive: true })
    },
    { timeout: 240_000 },
  ],
})

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click()
export const fill = (page: Page, label: string, text: string) =>
  page.getByLabel(label, { exact: true }).fill(text)

/** On a dark phone, then on a light, wide screen. */
export async function expectAccessible(page: Page, part?: string) {
  for (const [colorScheme, width] of [
    ['dark', 390],
    ['light', 1366],
  ] as const) {
    await page.setViewportSize({ width, height: 860 })
    await expectNoViolationIn(page, colorScheme, part)
    const overflow = await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)
    expect.soft(overflow).toBe(0)
  }
}

export async function download(page: Page, click: () => Promise<void>) {
  const [file] = await Promise.all([page.waitForEvent('download'), click()])
  return readFileSync(await file.path(), 'utf8')
}
