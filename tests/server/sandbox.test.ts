import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { createGrader } from '../../server/grading/grader'
import { folderWith } from '../cli/command'
import { courseOf, doubling, smallCourse } from './course'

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

/** Each step prints what it got, or that it could not. */
const solutions = {
  typescript: (steps: string[]) => `${doubling.solution}
const load = (name: string) => (0, eval)('import(' + JSON.stringify(name) + ')')
${steps.map((step) => `try { console.log('step', await (${step})) } catch { console.log('step refused') }`).join('\n')}`,
  python: (steps: string[]) => `def doubler(n):\n    return n * 2
${steps.map((step) => `try:\n    print("step", ${step})\nexcept BaseException:\n    print("step refused")`).join('\n')}`,
}

async function printed(suite, steps: string[]) {
  const verdict = await grader.grade(suite, solutions[suite.language](steps))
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
  ['a loop', 'export function doubler() { for (;;); }', 0.25],
  ['a flood of output', 'export function doubler() { for (;;) console.log("x".repeat(1000)) }', 0.25],
  ['a bomb of arrays', 'const all = []; for (;;) all.push(new Array(1e7).fill(1))'],
  ['a bomb of buffers', 'const all = []; for (;;) all.push(new Uint8Array(1e9))'],
  ['nesting too deep to compile', `export const doubler = ${'['.repeat(50_000)}${']'.repeat(50_000)}`],
  ['a bomb for the compiler', `enum Bomb { m0 = 'x', ${doublings.join()} }`],
])('%s costs only its own verdict', async (_, source, timeout = typescript.timeout) => {
  const verdicts = await Promise.all([
    grader.grade({ ...typescript, timeout }, source),
    ...[1, 2].map(() => grader.grade(typescript, doubling.solution)),
  ])
  expect(verdicts.map(({ status }) => status === 'passed')).toEqual([false, true, true])
  expect(JSON.stringify(verdicts[0]).length).toBeLessThan(100_000)
})

test('in Python too, a loop and a memory bomb cost only their own verdicts', async () => {
  const doubler = (body: string) => `def doubler(n):\n    ${body}\n`
  const verdicts = await Promise.all([
    grader.grade({ ...python, timeout: 0.25 }, doubler('while True: pass')),
    grader.grade(python, doubler('return [bytearray(10**9) for _ in range(99)] and n * 2')),
    grader.grade(python, doubler('return n * 2')),
  ])
  expect(verdicts.map(({ status }) => status === 'passed')).toEqual([false, false, true])
})

test('a time-out is tried once more, alone', async () => {
  const slowUntil = Date.now() + 3_300
  // Too slow at first, as beside a busy neighbour; it says when it ran.
  const stamped = (wait: string) =>
    `${doubling.solution}console.log(Date.now()); ${wait}; console.log(Date.now())`
  const pause = 'await new Promise((done) => setTimeout(done, 400))'
  const flaky = grader.grade(
    { ...typescript, timeout: 3 },
    stamped(`if (Date.now() < ${slowUntil}) for (;;); ${pause}`),
  )
  const neighbours = []
  let retried
  void flaky.then((verdict) => (retried = verdict))
  while (!retried) neighbours.push(await grader.grade(typescript, stamped(pause)))

  expect(retried.status).toBe('passed')
  const span = ({ console }) => console.text.trim().split('\n').map(Number)
  const [start, end] = span(retried)
  expect(neighbours.map(span).filter(([from, to]) => from < end && to > start)).toEqual([])
})

test('a submission whose every test is just in time is stopped by the cap on the whole', async () => {
  const strict = createGrader({ submissionSeconds: -1.5 })
  onTestFinished(() => strict.dispose())
  const slow =
    'export function doubler(n: number) { for (const end = Date.now() + 400; Date.now() < end; ); return n * 2 }'
  expect(await strict.grade(typescript, slow)).toMatchObject({
    status: 'timeout',
    problem: { params: { seconds: '0.5' } },
  })
})
