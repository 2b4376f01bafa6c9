import type { Files } from '../../runner/suite'
import { learnerOn } from '../../tests/browser/learner'
import { firstKata, firstKataId } from '../../tests/track/shipped'
import { browserMegabytes } from '../browser-memory'
import type { Row, Samples } from '../row'
import { browsing, withShippedSite } from '../site'
import { onlyText, withEnding } from '../work'

/** The whole page at rest, after a verdict in TypeScript and several in Python, against a budget of 600 MB. */
function measure(site: string): Promise<Samples> {
  return browsing(site, async (browser, url) => {
    const page = await browser.newPage()
    const learner = learnerOn(page)
    async function expectRun(work: Files, expected: string): Promise<void> {
      const status = await learner.run(onlyText(work))
      if (status !== expected) throw new Error(`A solution got ${status}, not ${expected}`)
    }
    await learner.open(url, firstKataId)
    await expectRun(firstKata('typescript').reference, 'passed')
    await learner.button('Python').click()
    await page.getByText('solution.py').first().waitFor()
    // A failure starts the second sandbox, which serves feedback.
    await expectRun(firstKata('python').starter, 'failed')
    const { reference } = firstKata('python')
    for (let round = 0; round < 3; round++)
      await expectRun(withEnding(reference, `essai = ${round}`), 'passed')
    await page.waitForTimeout(5000)
    return { ours: [await browserMegabytes(page)], peer: [600] }
  })
}

export const rows: Row[] = [
  { name: 'memory-py', unit: 'MB', target: 1, measure: () => withShippedSite(measure) },
]
