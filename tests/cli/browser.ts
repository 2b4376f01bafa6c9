import { chromium } from '@playwright/test'
import { onTestFinished } from 'vitest'
import { learnerOn } from '../browser/learner'
import { chromiumArguments, lightChromiumPath } from '../chromium'

/** A page of a browser that lasts as long as the test. */
export async function openLearner() {
  // The page lives for seconds: optimising its compiler's wasm would never pay.
  const args = [...chromiumArguments, '--js-flags=--liftoff-only']
  const browser = await chromium.launch({ executablePath: lightChromiumPath(), args })
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ locale: 'fr-FR' })
  return { page, learner: learnerOn(page) }
}
