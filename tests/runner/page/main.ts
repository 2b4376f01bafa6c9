// The page's runner and nothing else, for tests and benchmarks to drive.
import { createBrowserRunner } from '../../../app/run/browser-runner'

Object.assign(window, { createBrowserRunner })

// Playwright takes a frame's crash for the page's. To test one, the page gets its runs from the server and reports there.
if (location.hash === '#report') {
  const { suite, sources } = await (await fetch('runs')).json()
  const runner = createBrowserRunner({ language: suite.language, storageName: 'test' })
  const verdicts = []
  for (const source of sources) verdicts.push(await runner.run(suite, source).catch(String))
  await fetch('report', { method: 'POST', body: JSON.stringify(verdicts) })
}
