import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'

/** The proportional set size of the browser's renderers, which hold the page and its frame. Linux only. */
export async function browserMegabytes(page: Page): Promise<number> {
  const session = await page.context().browser()!.newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  let kilobytes = 0
  for (const { id } of processInfo.filter(({ type }) => type === 'renderer')) {
    // Chromium draws parts of its own window, such as the address bar's list, in a renderer.
    if ((await readFile(`/proc/${id}/cmdline`, 'utf8')).includes('--top-chrome-webui')) continue
    kilobytes += Number(/^Pss:\s+(\d+)/m.exec(await readFile(`/proc/${id}/smaps_rollup`, 'utf8'))?.[1])
  }
  return kilobytes / 1024
}
