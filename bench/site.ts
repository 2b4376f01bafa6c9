import { join } from 'node:path'
import { type Browser, chromium } from '@playwright/test'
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
