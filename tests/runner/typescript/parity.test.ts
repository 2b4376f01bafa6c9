import { beforeAll, expect, it } from 'vitest'
import { linesOf, parityFiles, testsOf } from '../parity-files'
import { underRealVitest } from '../real-vitest'
import { inProcess } from '../sandboxes'
import { workOf } from './kata'

const files = parityFiles('typescript')
const {
  'features.test.ts': features,
  'environment.test.ts': environment,
  'stricter.test.ts': stricter,
} = files

let realFeatures, realEnvironment, realStricter
beforeAll(async () => {
  ;[realFeatures, realEnvironment] = await underRealVitest([features, environment])
  ;[realStricter] = await underRealVitest([stricter])
})

it('the parity files pass, fail and skip under real Vitest as their titles say', () => {
  expect(realFeatures.length).toBeGreaterThan(150)
  expect(realEnvironment.length).toBeGreaterThan(50)
  expect(
    [...realFeatures, ...realEnvironment].filter(
      (line) => !/passes: .*: passed$|fails: .*: failed$|skipped: .*: skipped$/.test(line),
    ),
  ).toEqual([])
})

// sandbox/browsers.test.ts holds each browser to the process on the same files.
inProcess('typescript', (runner) => {
  it('agrees with Vitest on each supported feature, passing and failing', async () => {
    const tests = await testsOf(runner(), features)
    expect(linesOf(tests)).toEqual(realFeatures)
    expect(tests.find(({ title }) => title.endsWith('annotate')).attachments).toEqual([
      { name: 'info', body: 'a note' },
    ])
  })

  it('agrees with Vitest on the zone, the locale and the globals', async () => {
    expect(linesOf(await testsOf(runner(), environment))).toEqual(realEnvironment)
  })

  it('hides what only some engines have', async () => {
    const tests = await testsOf(runner(), files['sandbox.test.ts'])
    expect(tests.filter(({ status }) => status !== 'passed')).toEqual([])
  })

  it('is stricter than Vitest where stricter.test.ts says, on purpose', async () => {
    const tests = await testsOf(runner(), stricter)
    expect(realStricter.filter((line) => /: (passed|skipped)$/.test(line))).toHaveLength(tests.length)
    expect(tests.map(({ status, problem }) => [status, problem?.code])).toEqual(
      tests.map(({ title }) => ['failed', title.split(': ').at(-1)]),
    )
  })

  it.each([
    ['only', "it.only('a', () => {}); it('b', () => {})"],
    ['only', "describe.only('a', () => it('b', () => {}))"],
    ['no-tests', ''],
    ['too-many-tests', "for (let n = 0; n <= 5000; n++) it('a', () => {})"],
    ['too-many-tests', "for (;;) it('a', () => {})"],
    ['unsupported', "vi.mock('./counter'); it('a', () => {})"],
  ])('refuses a file with the problem %s', async (code, body) => {
    const visible = {
      path: 'a.test.ts',
      files: { 'a.test.ts': `import { describe, it, vi } from 'vitest'\n${body}` },
    }
    expect(await runner().collect({ ...features.sources, visible }, workOf(''))).toMatchObject({
      status: 'unreadable',
      problem: { code },
    })
  })
})
