import { expect, it } from 'vitest'
import { confirmingCrash } from '../../app/session/confirm-crash'
import { evaluateUnattended, smallHeapChromium } from '../runner/runner-page'
import { collected } from '../runner/sandboxes'
import { sourcesOf, workOf } from '../runner/typescript/kata'
import { localRunner } from '../shared-runners'

const right = 'export const un = () => 1'
const slow = `await new Promise((resolve) => setTimeout(resolve, 800))\n${right}`
const bomb = 'export function un() { const all = []; for (;;) all.push(new Array(1e6).fill(1)) }'
const sources = sourcesOf(
  "import { expect, test } from 'vitest'\nimport { un } from './solution'\ntest('un', () => expect(un()).toBe(1))",
)

// A browser may put both frames in one process, which the bomb then takes down.
it('a memory bomb in the second sandbox never fails a real run', { timeout: 60_000 }, async () => {
  const local = localRunner('typescript')
  const suite = await collected(local, sources, workOf(right))
  const script = `const suite = ${JSON.stringify({ ...suite, timeout: 1.5 })}
    const options = { language: 'typescript', storageName: 'test' }
    const [main, side] = [false, true].map((secondary) => createBrowserRunner({ ...options, secondary }))
    const [right, slow, bomb] = ${JSON.stringify([right, slow, bomb].map(workOf))}
    await Promise.all([main.run(suite, right), side.run(suite, right)])
    await Promise.all([main.warm(suite), side.warm(suite)])
    side.run(suite, bomb).catch(() => {})
    await new Promise((resolve) => setTimeout(resolve, 100))
    // The learner asks for a run while the bomb is still growing.
    side.dispose()
    export default (await (${confirmingCrash})(() => main.run(suite, slow))).status`
  expect(await evaluateUnattended(script, undefined, smallHeapChromium)).toBe('passed')
})
