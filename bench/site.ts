import { join } from 'node:path'
import { type Browser, chromium } from '@playwright/test'
import { listen } from '../course/site/listen'
import { staticHandler } from '../course/site/static-handler'
import { chromiumArguments, chromiumPath } from '../tests/chromium'
import { shippedCourse } from '../tests/track/shipped'
import { etabli, inScratch } from './command'

export async function withBrowser<Result>(work: (browser: Browser) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: chromiumArguments })
  return work(browser).finally(() => browser.close())
}

/** Builds the shipped course with the real command, and gives its folder. */
export function withShippedSite<Result>(work: (site: string) => Promise<Result>): Promise<Result> {
  return inScratch(async (scratch) => {
    const site = join(scratch, 'site')
    await etabli(undefined, 'build', shippedCourse, '--out', site)
    return work(site)
  })
}

/** Serves a built site, and gives its URL and a browser. */
export async function browsing<Result>(
  site: string,
  work: (browser: Browser, url: string) => Promise<Result>,
): Promise<Result> {
  const { server, urls } = await listen(staticHandler(site), { host: '127.0.0.1', port: 0 })
  return withBrowser((browser) => work(browser, urls[0]!)).finally(() => server.close())
}
