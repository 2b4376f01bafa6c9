import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, it } from 'vitest'
import { shippedSolutions } from '../track/shipped'
import { underRealVitest } from './real-vitest'
import { inBothSandboxes } from './sandboxes'

const folder = join(import.meta.dirname, 'fixtures/vitest')
const { 'solution.ts': solution, ...files } = Object.fromEntries(
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
)
const support = Object.fromEntries(Object.entries(files).filter(([name]) => !name.includes('.test.')))
const fixture = (path) => ({
  solution,
  sources: {
    language: 'typescript',
    timeout: 10,
    support,
    visible: { path, files: { [path]: files[path] } },
  },
})
const features = fixture('features.test.ts')
const environment = fixture('environment.test.ts')
const stricter = fixture('stricter.test.ts')

const shipped = shippedSolutions('typescript')

let realFeatures, realEnvironment, realStricter, realShipped
beforeAll(async () => {
  ;[realFeatures, realEnvironment] = await underRealVitest([features, environment])
  ;[realStricter] = await underRealVitest([stricter])
  realShipped = await underRealVitest(shipped)
}, 300_000)

it('the parity files pass, fail and skip under real Vitest as their titles say', () => {
  expect(realFeatures.length).toBeGreaterThan(150)
  expect(realEnvironment.length).toBeGreaterThan(50)
  expect(
    [...realFeatures, ...realEnvironment].filter(
      (line) => !/passes: .*: passed$|fails: .*: failed$|skipped: .*: skipped$/.test(line),
    ),
  ).toEqual([])
})

inBothSandboxes('typescript', (runner) => {
  async function testsOf({ sources, solution: source }) {
    const collection = await runner().collect(sources, source)
    expect(collection).toMatchObject({ status: 'collected' })
    return collection.verdict.tests
  }
  const lines = (tests) => tests.map(({ title, status }) => `${title}: ${status}`)

  it('agrees with Vitest on each supported feature, passing and failing', async () => {
    const tests = await testsOf(features)
    expect(lines(tests)).toEqual(realFeatures)
    expect(tests.find(({ title }) => title.endsWith('annotate')).attachments).toEqual([
      { name: 'info', body: 'a note' },
    ])
  })

  it('agrees with Vitest on the zone, the locale and the globals', async () => {
    expect(lines(await testsOf(environment))).toEqual(realEnvironment)
  })

  it('hides what only some engines have', async () => {
    const tests = await testsOf(fixture('sandbox.test.ts'))
    expect(tests.filter(({ status }) => status !== 'passed')).toEqual([])
  })

  it.for(shipped.map(({ name }, index) => [name, index]))('agrees with Vitest on %s', async ([, index]) => {
    expect(lines(await testsOf(shipped[index]))).toEqual(realShipped[index])
  })

  it('is stricter than Vitest where stricter.test.ts says, on purpose', async () => {
    const tests = await testsOf(stricter)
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
    expect(await runner().collect({ ...features.sources, visible }, '')).toMatchObject({
      status: 'unreadable',
      problem: { code },
    })
  })
})
