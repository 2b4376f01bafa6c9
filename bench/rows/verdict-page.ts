import { listen } from '../../course/site/listen'
import { staticHandler } from '../../course/site/static-handler'
import { learnerOn } from '../../tests/browser/learner'
import { firstKata, firstKataId } from '../../tests/track/shipped'
import { interleave, type Row, type Samples } from '../row'
import { withBrowser, withShippedSite } from '../site'

/** From the key's own time stamp to the first task after the frame that shows the new verdict. */
const nextVerdict = `void (window.painted = new Promise((resolve, reject) => {
  const results = document.querySelector('[data-runs]')
  new MutationObserver((_, observer) => {
    observer.disconnect()
    if (results.dataset.status !== 'passed') reject(new Error('A right solution failed'))
    requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now() - pressed), { priority: 'user-blocking' }))
  }).observe(results, { attributeFilter: ['data-runs'] })
}))`

async function measure(site: string): Promise<Samples> {
  const { server, urls } = await listen(staticHandler(site), { host: '127.0.0.1', port: 0 })
  return withBrowser(async (browser) => {
    const page = await browser.newPage()
    // Ahead of the page's own listener, which keeps the key to itself.
    await page.addInitScript(
      `addEventListener('keydown', (event) => (window.pressed = event.timeStamp), true)`,
    )
    const learner = learnerOn(page)
    await learner.open(urls[0]!, firstKataId)
    async function ours(round: number): Promise<number> {
      await learner.write(`${firstKata('typescript').reference}\nexport const essai = ${round}\n`)
      await page.waitForTimeout(round < 30 ? 50 : 500)
      await page.evaluate(nextVerdict)
      await page.keyboard.press('Control+Enter')
      return page.evaluate('painted')
    }
    return interleave({ ours, peer: async () => 2000 / 60 }, { warmUps: 30, rounds: 30, pause: 100 })
  }).finally(() => server.close())
}

export const rows: Row[] = [
  { name: 'verdict-page', unit: 'ms', target: 1, measure: () => withShippedSite(measure) },
]
