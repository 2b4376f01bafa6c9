import { chromium } from '@playwright/test'
import { onTestFinished } from 'vitest'
import { learnerOn } from '../browser/learner'
import { chromiumArguments, chromiumPath } from '../chromium'

/** A page of a browser that lasts as long as the test. */
export async function openLearner() {
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: chromiumArguments })
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ locale: 'fr-FR' })
  return { page, learner: learnerOn(page) }
}
