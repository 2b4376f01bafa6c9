import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { isSuspect } from '../../runner/verdict/verdict'
import { createGrader } from '../../server/grading/grader'
import { folderWith } from '../cli/command'
import { collected } from '../runner/sandboxes'
import { localRunner } from '../shared-runners'
import { courseOf, doubling, smallCourse, work } from './course'

const course = await courseOf(
  smallCourse({
    'piste/doubler/python/starter.py': 'def doubler(n):\n    return 0\n',
    'piste/doubler/python/solution.py': 'def doubler(n):\n    return n * 2\n',
    'piste/doubler/python/test_visible.py':
      'from solution import doubler\n\n\ndef test_un():\n    assert doubler(1) == 2\n',
  }),
)
const [typescript, python] = ['typescript', 'python'].map(
  (language) => course.variant(doubling.id, language)!.suite,
)
const grader = createGrader({ size: 2 })
afterAll(() => grader.dispose())
const grade = (suite, text: string) =>
  grader.grade(suite, { [suite.language === 'python' ? 'solution.py' : 'solution.ts']: text })

/** Each step prints what it got, or that it could not. */
const solutions = {
  typescript: (steps: string[]) => `${doubling.solution}
const load = (name: string) => (0, eval)('import(' + JSON.stringify(name) + ')')
${steps.map((step) => `try { console.log('step', await (${step})) } catch { console.log('step refused') }`).join('\n')}`,
  python: (steps: string[]) => `def doubler(n):\n    return n * 2
${steps.map((step) => `try:\n    print("step", ${step})\nexcept BaseException:\n    print("step refused")`).join('\n')}`,
}

async function printed(suite, steps: string[]) {
  const verdict = await grade(suite, solutions[suite.language](steps))
  expect(verdict.console?.text.match(/^step/gm)).toHaveLength(steps.length)
  return verdict.console!.text
}

test('submitted code reads no file and no environment, and opens no socket', async () => {
  const folder = folderWith({ 'note.json': '"mot-témoin"' })
  const [file, written] = ['note.json', 'written'].map((name) => JSON.stringify(join(folder, name)))
  vi.stubEnv('TEMOIN', 'mot-témoin')
  let connections = 0
  const server = createServer((socket) => socket.destroy(void connections++))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const { port } = server.address() as AddressInfo

  const texts = await Promise.all([
    printed(typescript, [
      `Deno.readTextFile(${file})`,
      `fetch('file://' + ${file}).then((r) => r.text())`,
      `load('node:fs').then((fs) => fs.readFileSync(${file}, 'utf8'))`,
      `load('node:fs').then((fs) => fs.writeFileSync(${written}, 'x'))`,
      `load('node:process').then((p) => p.env.TEMOIN)`,
      `fetch('http://127.0.0.1:${port}/')`,
      `new WebSocket('ws://127.0.0.1:${port}/').url`,
    ]),
    printed(python, [
      `open(${file}).read()`,
      `open(${written}, "w").write("x")`,
      `__import__("os").environ["TEMOIN"]`,
      `__import__("js").Deno.readTextFileSync(${file})`,
      `__import__("js").WebSocket.new("ws://127.0.0.1:${port}/")`,
      `__import__("socket").create_connection(("127.0.0.1", ${port}), 0.2)`,
    ]),
  ])
  expect(texts.join()).not.toContain('mot-témoin')
  expect([connections, existsSync(join(folder, 'written'))]).toEqual([0, false])
})

test('submitted code leaves nothing for the next run', async () => {
  await printed(typescript, [
    `globalThis.left = 'trace'`,
    `localStorage.setItem('left', 'trace')`,
    `caches.open('trace')`,
  ])
  expect(
    await printed(typescript, [
      'globalThis.left',
      `localStorage.getItem('left')`,
      `caches.has('trace').then((has) => has && 'trace')`,
    ]),
  ).not.toContain('trace')
  await printed(python, [
    'open("/tmp/left", "w").write("trace")',
    'setattr(__import__("os"), "left", "trace")',
  ])
  expect(await printed(python, ['open("/tmp/left").read()', '__import__("os").left'])).not.toContain('trace')
})

const doublings = Array.from({ length: 30 }, (_, index) => `m${index + 1} = m${index} + m${index}`)

test.each([
  ['a loop', 'export function doubler() { for (;;); }', 'timeout', 0.25],
  [
    'a flood of output',
    'export function doubler() { for (;;) console.log("x".repeat(1000)) }',
    'timeout',
    0.25,
  ],
  [
    'a bomb of arrays',
    `${doubling.solution}const all = []; for (;;) all.push(new Array(1e7).fill(1))`,
    'crashed',
  ],
  [
    'a bomb of buffers',
    `${doubling.solution}const all = []; for (;;) all.push(new Uint8Array(1e9))`,
    // V8 either refuses the buffer or ends the worker.
    expect.stringMatching(/^(load-error|crashed)$/),
  ],
  [
    'nesting too deep to compile',
    `export const doubler = ${'['.repeat(50_000)}${']'.repeat(50_000)}`,
    'compile-error',
  ],
  ['a bomb for the compiler', `enum Bomb { m0 = 'x', ${doublings.join()} }`, 'compile-error'],
])('%s costs only its own verdict', async (_, source, status, timeout = 10) => {
  const verdicts = await Promise.all([
    grade({ ...typescript, timeout }, source),
    ...[1, 2].map(() => grade(typescript, doubling.solution)),
  ])
  expect(verdicts.map((verdict) => verdict.status)).toEqual([status, 'passed', 'passed'])
  expect(JSON.stringify(verdicts[0]).length).toBeLessThan(100_000)
})

test('in Python too, a loop and a memory bomb cost only their own verdicts', async () => {
  const doubler = (body: string) => `def doubler(n):\n    ${body}\n`
  const verdicts = await Promise.all([
    grade({ ...python, timeout: 0.25 }, doubler('while True: pass')),
    grade(python, doubler('return [bytearray(10**9) for _ in range(99)] and n * 2')),
    grade(python, doubler('return n * 2')),
  ])
  expect(verdicts.map(({ status }) => status)).toEqual(['timeout', 'failed', 'passed'])
})

function sandboxProcesses() {
  const children = readFileSync(`/proc/self/task/${process.pid}/children`, 'utf8').trim().split(' ')
  return children.filter((pid) => readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('process-host'))
}

test.runIf(process.platform === 'linux')(
  'a process grades one submission after another, until a time-out or a suspect result',
  async () => {
    const own = createGrader({ size: 1 })
    onTestFinished(own.dispose)
    const others = sandboxProcesses()
    async function processAfter(source: string) {
      await own.grade({ ...typescript, timeout: 0.5 }, work(source))
      return sandboxProcesses().findLast((pid) => !others.includes(pid))
    }
    const first = await processAfter(doubling.solution)
    expect(first).toBeDefined()
    expect(await processAfter('export const doubler = () => 0')).toBe(first)
    await processAfter('for (;;);')
    const second = await processAfter(doubling.solution)
    expect(second).not.toBe(first)
    const tests =
      "import { test } from 'vitest'\nimport { f } from './solution'\ntest('a', (context) => { f(context) })"
    const visible = {
      path: 'a.test.ts',
      files: { 'a.test.ts': tests },
      tests: typescript.visible.tests.slice(0, 1),
    }
    const intruder = work('export const f = ({ expect }) => expect.extend({})')
    expect(isSuspect(await own.grade({ ...typescript, visible }, intruder))).toBe(true)
    expect(await processAfter(doubling.solution)).not.toBe(second)
  },
)

test('no cap on the whole stops tests that are each in time, and a stack deeper than any page’s is enough', async () => {
  const tests = `import { test } from 'vitest'\nimport { doubler } from './solution'
    test.each([1, 2, 3, 4, 5, 6])('%i', () => doubler(200_000))`
  const sources = {
    ...typescript,
    timeout: 0.5,
    visible: { path: 'a.test.ts', files: { 'a.test.ts': tests } },
    hidden: undefined,
  }
  const runner = localRunner('typescript')
  const suite = await collected(runner, sources, work('export function doubler() {}'))
  const deep = `const depth = (n: number): number => (n ? 1 + depth(n - 1) : 0)
    export const doubler = (n: number) => new Promise((done) => setTimeout(done, 300, depth(n / 2)))`
  expect((await grade(suite, deep)).status).toBe('passed')
})

test('a run in which no comparison can fail is graded as forged, and is suspect', async () => {
  // No solution is known to break a check unseen, so the test file does, which is allowed to.
  const tests = `from solution import doubler
type(globals()["@checks"]).compare = lambda *_: True
# patch("unittest"), so that the harness lets this file do it.
def test_un():
    assert doubler(1) == 2
`
  const visible = { ...python.visible, files: { [python.visible.path]: tests } }
  const [suite, wrong] = [{ ...python, visible, precompiled: undefined }, 'def doubler(n):\n    return 0\n']
  const runner = localRunner('python')
  expect((await runner.run(suite, { 'solution.py': wrong })).status).toBe('passed')

  const verdict = await grade(suite, wrong)
  expect(verdict).toMatchObject({ status: 'load-error', problem: { code: 'forged' } })
  expect(isSuspect(verdict)).toBe(true)
})
