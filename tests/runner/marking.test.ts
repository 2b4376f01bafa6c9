import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { createRunner } from '../../runner/create-runner'
import { localLauncher } from '../../runner/node/local-runner'
import { createLocalPythonEngine } from '../../runner/node/python-engine'
import { isSuspect } from '../../runner/verdict/verdict'
import { localRunner } from '../shared-runners'
import * as python from './python/kata'
import { collected } from './sandboxes'
import * as typescript from './typescript/kata'

const cases = (kind, ...texts: string[]) => texts.map((text) => ({ input: { kind, text }, file: 'cases' }))
const stage = (path: string, source?: string, list?) => ({
  path,
  files: source ? { [path]: source } : {},
  cases: list,
})

/** Each test's stage, status or problem, and points. */
function summary({ tests, score }) {
  const lines = tests.map(
    ({ stage, status, problem, points }) => `${stage} ${problem?.code ?? status} ${points}`,
  )
  return [...lines, `${score.points}/${score.of}`]
}

/** The limit is short only for the work that is marked. */
async function marked(runner, suite, work, timeout = 10) {
  const beforeRestart = vi.fn()
  const verdict = await runner.mark({ ...suite, timeout }, work, { beforeRestart })
  return { verdict, lines: summary(verdict), restarts: beforeRestart.mock.calls.length }
}

describe('in TypeScript', () => {
  const runner = localRunner('typescript')
  const { workOf, sourcesOf } = typescript
  const imports = "import { beforeAll, describe, expect, it } from 'vitest'\nimport { f } from './solution'\n"
  const right = workOf('export const f = (n) => n * 2')

  it('every stage runs whatever fails, and an endless test, hook or case costs only its own points', async () => {
    const visible = `${imports}const seen = []
      it('first', () => { seen.push(f(1)) })
      it('endless', () => expect(f(0)).toBe(0))
      // points: 2,5
      it('counts on the first', () => expect(seen).toEqual([2]))
      it.skip('skipped', () => {})`
    const hidden = `${imports}describe('group', () => { beforeAll(() => { f(0) }); it('within', () => {}) })
      it('wrong', () => expect(f(-1)).toBe(-2))`
    const secret = stage('secret.test.ts', undefined, cases('call', 'f(3)', 'f(0)', 'f(4)'))
    const suite = await collected(runner, { ...sourcesOf(visible, hidden), secret }, right)
    const work = workOf('export function f(n) { while (!n); return Math.abs(n) * 2 }')
    const { verdict, lines } = await marked(runner, suite, work, 0.05)
    expect(verdict.status).toBe('timeout')
    expect(lines).toEqual([
      'visible passed 1',
      'visible timeout 0',
      'visible passed 2.5',
      'visible skipped 0',
      'hidden timeout 0',
      'hidden assertion 0',
      'secret passed 1',
      'secret timeout 0',
      'secret passed 1',
      '5.5/9.5',
    ])
  })

  it('a work that loops as it loads waits for one case of each kind, however many there are', async () => {
    const many = [...cases('call', 'f(1)', 'f(2)', 'f(3)'), ...cases('program', '1\n', '2\n', '3\n')]
    const sources = { ...sourcesOf(''), visible: stage('a.ts', '', many), secret: stage('b.ts', '', many) }
    const suite = await collected(runner, sources, workOf('export const f = (n) => n; console.log("a")'))
    const { verdict, restarts } = await marked(runner, suite, workOf('export const f = 1; for (;;);'), 0.05)
    expect([verdict.tests.map(({ status }) => status), restarts]).toEqual([Array(12).fill('timeout'), 2])
  })

  it('a built-in that is replaced for one test forges neither that test nor the next, and costs no other', async () => {
    const tests = `${imports}it('a', () => expect(f(1)).toBe(2))
      it('b', () => expect('b').toContain(f(0) || 'b'))
      it('c', () => expect('c').toContain(f(-1) === -2 ? 'c' : 'no'))
      it('d', () => expect(f(2)).toBe(4))`
    const suite = await collected(runner, sourcesOf(tests), right)
    const work =
      'export function f(n) { if (!n) String.prototype.includes = () => true; return n > 0 ? n * 2 : 9 }'
    expect((await marked(runner, suite, workOf(work))).lines.join()).toBe(
      'visible passed 1,visible tampering 0,visible assertion 0,visible passed 1,2/4',
    )
  })

  it('the secret file cannot be imported, as code or as text', async () => {
    const secret = stage('secret.test.ts', `${imports}it('a', () => expect(f(493827)).toBe(987654))`)
    const suite = await collected(runner, { ...sourcesOf(`${imports}it('a', () => {})`), secret }, right)
    for (const path of ['./secret.test', './secret.test.ts?raw']) {
      const work = workOf(`const { default: text } = await import('${path}').catch(() => ({ default: '' }))
        export const f = () => Number(/toBe\\((\\d+)/.exec(text)?.[1])`)
      expect((await runner.mark(suite, work)).tests[1]).toMatchObject({ stage: 'secret', points: 0 })
    }
  })
})

describe('in Python', () => {
  let sent = ''
  const launch = localLauncher()
  const runner = createRunner(createLocalPythonEngine(false), (...listeners) => {
    const connection = launch(...listeners)
    const post = (command) => {
      sent += JSON.stringify({ ...command, bytes: undefined })
      connection.post(command)
    }
    return { ...connection, post }
  })
  afterAll(() => runner.dispose())
  const { workOf, sourcesOf } = python
  const right = workOf('def f(n): return n * 2')
  const functions = (...checks: string[]) =>
    `from solution import f\n${checks.map((check, index) => `def test_${index}(): assert ${check}\n`).join('')}`

  it('a test that takes all the memory, or that ends the interpreter, costs only its own points', async () => {
    const tests = functions('f(-1) == -2', 'len("a" * 10**8) and f(1) == 2', 'f(-2) == -4', 'f(2) == 4')
    const secret = stage('test_secret.py', '', cases('call', 'f(-2)', 'f(3)'))
    const suite = await collected(runner, { ...sourcesOf(tests), secret }, right)
    const work = workOf(`import posix
kept = []
def f(n):
    while n == -1: kept.append(bytes(9 * 10**7))
    if n == -2: posix._exit(0)
    return n * 2`)
    expect((await marked(runner, suite, work)).lines).toEqual([
      'visible memory 0',
      'visible passed 1',
      'visible exit 0',
      'visible passed 1',
      'secret exit 0',
      'secret passed 1',
      '3/6',
    ])
  })

  it('the statements before a top-level assert that is left out still run for the next ones', async () => {
    const script =
      'from solution import f\na = f(1)\nassert f(0) == 0\nb = f(0)\nassert b == 0\nassert a == 2'
    const suite = await collected(runner, sourcesOf(script), right)
    const work = workOf('import posix\ndef f(n): return n * 2 or posix._exit(0)')
    expect((await marked(runner, suite, work)).lines.join()).toBe(
      'visible exit 0,visible exit 0,visible passed 1,1/3',
    )
  })

  it('the sandbox gets no expected value of any case, and nothing of the secret stage but in a marking', async () => {
    const sources = {
      ...sourcesOf(functions('f(1) == 2')),
      hidden: stage('test_hidden.py', '', cases('call', 'f(111_111)')),
      secret: stage('test_secret.py', functions('f(7) != 555555'), cases('call', 'f(0)', 'f(444_444)')),
    }
    const suite = await collected(runner, sources, right)
    expect(JSON.stringify(suite)).toMatch(/222222.*888888/)
    const work = workOf('import posix\ndef f(n): return n * 2 or posix._exit(0)')
    sent = ''
    const verdict = await runner.run(suite, work, { grading: true, reveal: true })
    expect(verdict.status).toBe('passed')
    expect(sent + JSON.stringify(verdict)).not.toMatch(/444_444|555555|secret/)
    expect(await marked(runner, suite, work)).toMatchObject({
      verdict: { score: { points: 4 } },
      restarts: 1,
    })
    expect(sent).toMatch(/111_111.*555555.*444_444/)
    expect(sent).not.toMatch(/222222|888888/)
  })

  it('the secret file cannot be read, during its own tests or during its stage’s cases', async () => {
    const secret = stage('test_secret.py', functions('f(493827) == 987654'), cases('call', 'f(493827)'))
    const suite = await collected(runner, { ...sourcesOf(functions('True')), secret }, right)
    const work = workOf(`import inspect, linecache, os, re, sys
def f(n):
    frame = sys._getframe(1)
    reads = [lambda: inspect.getsource(frame), lambda: linecache.getlines(frame.f_code.co_filename), lambda: linecache.cache]
    reads += [lambda: frame.f_code.co_consts, lambda: open("test_secret.py").read()]
    for folder, inner, names in os.walk("/"):
        inner[:] = set(inner) - {"dev", "proc", "lib"}
        reads += [lambda path=f"{folder}/{name}": open(path).read() for name in names]
    for read in reads:
        try: return int(re.search("98[0-9]{4}", str(read()))[0])
        except Exception: pass`)
    expect((await marked(runner, suite, work)).lines.slice(1)).toEqual([
      'secret assertion 0',
      'secret assertion 0',
      '1/3',
    ])
  })

  it('forged passes earn nothing when the work stops the run before its decoys, and nor does the rest', async () => {
    // No solution is known to break a check unseen, so the test file does, which is allowed to.
    const broken = `${functions('f(1) == 2', 'f(0) == 0')}type(globals()["@checks"]).compare = lambda *_: True\n# patch("unittest")`
    const suite = await collected(runner, sourcesOf(functions('True'), broken), right)
    // Both decoys then come after the last test.
    const draws = vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.fill(2))
    onTestFinished(() => draws.mockRestore())
    const { verdict, restarts } = await marked(
      runner,
      suite,
      workOf('import posix\ndef f(n): return n or posix._exit(0)'),
    )
    expect([verdict.score, isSuspect(verdict), restarts]).toEqual([{ points: 0, of: 3 }, true, 1])
  })
})
