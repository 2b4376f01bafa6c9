import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import type { Browser, Page } from '@playwright/test'
import { build } from 'vite'
import { compressAppFile, encodings } from '../../course/site/compress'
import { listen } from '../../course/site/listen'
import { staticHandler } from '../../course/site/static-handler'
import { learnerOn } from '../../tests/browser/learner'
import { firstKata, firstKataId } from '../../tests/track/shipped'
import { inScratch } from '../command'
import { interleave, type Row, type Samples } from '../row'
import { withBrowser, withShippedSite } from '../site'
import { bytesPerMillisecond, slowLink, type SlowLink } from '../slow-link'
import { onlyText } from '../work'

const rounds = 5

/** The page times itself: the first task after the frame that shows `selector`, from the start of navigation. */
function watching(selector: string): string {
  return `window.shown = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(${JSON.stringify(selector)})) return
      observer.disconnect()
      requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' }))
    }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-status'] })
  })`
}

/** Opens `folder` in a browser profile that has never seen it. */
async function firstVisit<Result>(
  browser: Browser,
  folder: string,
  selector: string,
  work: (page: Page, link: SlowLink) => Promise<Result>,
): Promise<Result> {
  const { server } = await listen(staticHandler(folder), { host: '127.0.0.1', port: 0 })
  const link = await slowLink((server.address() as AddressInfo).port)
  const page = await browser.newPage()
  try {
    await page.addInitScript(watching(selector))
    await page.goto(`${link.url}#/${firstKataId}`, { waitUntil: 'commit' })
    return await work(page, link)
  } finally {
    await page.close()
    link.close()
    server.close()
  }
}

function untilTyping(browser: Browser, folder: string): Promise<number> {
  return firstVisit(browser, folder, '.monaco-editor .view-line', async (page) => {
    const time = await page.evaluate<number>('shown')
    await page.locator('.view-line').first().click()
    await page.keyboard.type('1234')
    await page.locator('.view-line', { hasText: '1234' }).waitFor()
    return time
  })
}

async function buildPeer(outDir: string): Promise<void> {
  const root = join(import.meta.dirname, '../peers/default-page')
  await build({ root, configFile: false, logLevel: 'error', build: { outDir, reportCompressedSize: false } })
  const assets = join(outDir, 'assets')
  await Promise.all(
    readdirSync(assets).map(async (name) => {
      const compressed = await compressAppFile(readFileSync(join(assets, name)))
      compressed.forEach((bytes, index) => writeFileSync(join(assets, name + encodings[index]), bytes))
    }),
  )
}

function coldEditor(site: string): Promise<Samples> {
  return inScratch(async (peer) => {
    await buildPeer(peer)
    return withBrowser((browser) =>
      interleave(
        { ours: () => untilTyping(browser, site), peer: () => untilTyping(browser, peer) },
        { warmUps: 1, rounds, pause: 300 },
      ),
    )
  })
}

function coldVerdict(site: string): Promise<Samples> {
  // Read ahead: it takes the whole course to be loaded, and the slow link stands still while this process is busy.
  const reference = onlyText(firstKata('typescript').reference)
  return withBrowser((browser) => {
    let bytes = 0
    const ours = (): Promise<number> =>
      firstVisit(browser, site, '[data-status="passed"]', async (page, { deliveries }) => {
        await learnerOn(page).write(reference)
        await page.keyboard.press('Control+Enter')
        const time = await page.evaluate<number>('shown')
        // The compiler is the last thing that a verdict needs: the type checker, which follows, is not counted.
        // Its first request is a HEAD, which asks whether the host compresses.
        const compiler = await page.evaluate<number>(
          `performance.timeOrigin + performance.getEntriesByType('resource').findLast(({ name }) => name.endsWith('.wasm')).responseEnd`,
        )
        bytes = deliveries
          .filter(({ at }) => at <= compiler)
          .reduce((total, delivery) => total + delivery.bytes, 0)
        return time
      })
    return interleave(
      { ours, peer: async () => bytes / bytesPerMillisecond },
      { warmUps: 1, rounds, pause: 300 },
    )
  })
}

export const rows: Row[] = [
  { name: 'cold-editor', unit: 'ms', target: 2, measure: () => withShippedSite(coldEditor) },
  { name: 'cold-verdict', unit: 'ms', target: 0.65, measure: () => withShippedSite(coldVerdict) },
]
