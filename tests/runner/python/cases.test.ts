import { describe, expect, it, onTestFinished } from 'vitest'
import type { Case } from '../../../runner/cases/case'
import { localLauncher } from '../../../runner/node/local-runner'
import { createLocalPythonEngine } from '../../../runner/node/python-engine'
import { jobsFor } from '../../../runner/run/jobs'
import { createRealmPool } from '../../../runner/run/realm-pool'
import { runStage } from '../../../runner/run/stage'
import type { Suite, SuiteSources } from '../../../runner/suite'
import { problemText } from '../../../runner/verdict/problem-text'
import { valueText } from '../../../runner/verdict/value-text'
import { localRunner } from '../../shared-runners'
import { workOf } from './kata'

const runner = localRunner('python', { trusted: true })

const programs = (...inputs: string[]): Case[] =>
  inputs.map((text, index) => ({ input: { kind: 'program', text }, file: `cases/${index + 1}.in` }))
const calls = (...lines: string[]): Case[] =>
  lines.map((text, index) => ({ input: { kind: 'call', text }, file: 'cases/appels.py', line: index + 1 }))

function sourcesOf(cases: Case[], more: Partial<SuiteSources> = {}): SuiteSources {
  const visible = { path: 'test_visible.py', files: {}, cases }
  return { language: 'python', timeout: 10, support: {}, visible, ...more }
}

async function collect(sources: SuiteSources, reference) {
  const collection = await runner.collect(
    sources,
    typeof reference === 'string' ? workOf(reference) : reference,
  )
  if (collection.status !== 'collected') throw new Error(JSON.stringify(collection.problem))
  return collection
}

async function suiteOf(sources: SuiteSources, reference): Promise<Suite> {
  const { suite, verdict } = await collect(sources, reference)
  expect(verdict.tests.filter(({ problem }) => problem)).toEqual([])
  return suite
}

const outcomes = ({ tests }) => tests.map(({ status, problem }) => problem?.code ?? status)

describe('a program', () => {
  const sum = 'a = int(input())\nb = int(input())\nprint(a + b)\n'
  const sums = suiteOf(sourcesOf(programs('1\n2\n', '\uFEFF30\r\n40')), sum)
  const run = async (source: string) => runner.run(await sums, workOf(source), { grading: true })

  it.each([
    'print(int(input("a ? ")) + int(input("b ? ")), " \\n")',
    'import sys\nprint(sum(map(int, sys.stdin)))\nprint("debug", file=sys.stderr)\nexit()',
    'import sys\nsys.stdout.buffer.write(b"%d" % sum(map(int, sys.stdin.buffer.read().split())))',
    'f = open(0)\nout = open(1, "w")\nout.write(str(sum(map(int, f))))',
    'import os\nos.write(1, str(sum(map(int, open("/dev/stdin")))).encode())\nos._exit(0)',
    'import atexit\natexit.register(print, int(input()) + int(input()))',
    'import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint(int(input()) + int(input()))',
    't = 0\nwhile True:\n  try: t += int(input())\n  except EOFError: break\nif __name__ == "__main__":\n  print(t)\n  raise SystemExit(0)',
  ])('passes, however it reads and writes: %j', async (source) => {
    expect(outcomes(await run(source))).toEqual(['passed', 'passed'])
  })

  it('shows the input of a failing case, and expected against received', async () => {
    const { tests } = await run('print(input("a ? ") + input())')
    expect(tests[1]).toMatchObject({
      title: 'Cas 2',
      input: { kind: 'program', text: '30\n40\n' },
      output: { text: 'a ? 30\n3040\n' },
      problem: { code: 'wrong-output', expected: { text: '70' }, received: { text: '3040' } },
    })
  })

  it.each([
    ['input()\ninput()\ninput()', 'end-of-input', 3],
    ['import sys\nfor _ in range(3): int(sys.stdin.readline())', 'end-of-input', 2],
    ['while True:\n  try: float(input("n ? "))\n  except Exception: pass', 'end-of-input', 2],
    [`${sum}exit(3)`, 'exit-status', 4],
    [`${sum}1 / 0`, 'exception', 4],
  ])('names the line at which %j fails', async (source, code, line) => {
    const { tests } = await run(source)
    for (const { problem } of tests) expect(problem).toMatchObject({ code, trace: [{ line }] })
    if (code === 'end-of-input') expect(problemText(tests[0]!.problem!)).toContain('n’en a que 2')
  })

  it.each(['while True:\n  try: print("encore")\n  except: pass', 'print("é" * 50_000_000)'])(
    'is stopped when it prints too much: %j',
    async (source) => {
      const verdict = await run(source)
      expect(outcomes(verdict)).toEqual(['output-too-large', 'not-run'])
      expect(verdict.tests[0]!.output).toMatchObject({ cut: true })
    },
  )

  it('starts each case from the same modules, input and files', async () => {
    const main = `import builtins, decimal, os, sys, outils, lib.compte
outils.vus.append(input())
lib.compte.n += 1
print(outils.vus, lib.compte.n, open("data.txt").read(), os.listdir("/tmp"), hasattr(builtins, "x"))
print(sys.getrecursionlimit(), decimal.getcontext().prec)
builtins.x = decimal.getcontext().prec = 5
sys.setrecursionlimit(300)
outils.f = open("data.txt", "w")
outils.f.write("changé")
outils.g = open(0)
open("/tmp/trace", "w").close()
os.chdir("/tmp")
`
    const support = { 'data.txt': 'intact', '../../lib/compte.py': 'n = 0\n' }
    const sources = sourcesOf(programs('a\nreste\n', 'b\n'), { support, rules: { entry: 'main.py' } })
    const { suite, paths } = await collect(sources, { 'outils.py': 'vus = []\n', 'main.py': main })
    expect(suite.visible.tests.map((test) => test.case!.expected)).toEqual(
      ['a', 'b'].map((line) => ({ kind: 'output', text: `['${line}'] 1 intact [] False\n2000 28` })),
    )
    expect(paths.visible['data.txt']).toBe(true)
  })

  it('is the reference’s first file, whatever the order of the work', async () => {
    const [main, other] = [{ 'main.py': 'print(1)' }, { 'autre.py': 'print(2)' }]
    const suite = await suiteOf(sourcesOf(programs('')), { ...main, ...other })
    expect(outcomes(await runner.run(suite, { ...other, ...main }))).toEqual(['passed'])
  })

  it('is stepped through, with what it has printed', async () => {
    const trace = await runner.trace(await sums, workOf(`${sum}print("fin")`), 1)
    expect(trace.steps.map(({ lines, printed }) => [lines[0], printed])).toEqual([
      [1, 0],
      [2, 0],
      [3, 0],
      [4, 3],
    ])
    expect(trace).toMatchObject({ of: 'test', output: { text: '70\nfin\n' }, result: { status: 'failed' } })
  })
})

describe('a call', () => {
  /** Each pair is what the reference returns, then what the work does. */
  async function compared(pairs: string[][]) {
    const prelude = `from collections import *
from dataclasses import dataclass
@dataclass
class P:
    x: object
def ring(n):
    first = node = P(None)
    for _ in range(n): node = P(node)
    first.x = node
    return node
def nest(x, depth):
    for _ in range(depth): x = [x]
    return x
`
    const source = (side: number) =>
      `${prelude}def f(i):\n    return eval(${JSON.stringify(pairs.map((pair) => pair[side]))}[i])`
    const suite = await suiteOf(sourcesOf(calls(...pairs.map((_, index) => `f(${index})`))), source(0))
    return runner.run(suite, workOf(source(1)))
  }

  it('passes with an equal value', async () => {
    const pairs = [
      ['0.3', '0.1 + 0.2'],
      ['[2, 0.0, float("nan")]', '[2.0, -1e-13, float("nan")]'],
      ['{"a": 1, "b": {8, 0}}', 'OrderedDict(b=frozenset([0, 8]), a=1)'],
      ['{(0.3, "b"), (0.1 + 0.2, "a")}', '{(0.3, "a"), (0.1 + 0.2, "b")}'],
      ['(1, 2)', 'namedtuple("T", "a b")(1, 2)'],
      ['ring(3)', 'ring(3)'],
      ['(x for x in "ab")', 'iter("ab")'],
      ['7 ** 9000', '7 ** 9000'],
      ['int("x")', 'float("y")'],
      ['print("a")', 'print("a ")'],
    ]
    expect(outcomes(await compared(pairs))).toEqual(pairs.map(() => 'passed'))
  })

  it('fails with any other, and shows where they differ', async () => {
    const pairs = [
      ['list(range(5000))', '[*range(4999), 0]'],
      ['"a" * 30000 + "b"', '"a" * 30000 + "c"'],
      ['{i: i for i in range(900)}', '{i: i % 899 for i in range(900)}'],
      ['10 ** 30', '10 ** 30 + 1'],
      ['1.0', '1.00000001'],
      ['True', '1'],
      ['[1]', '(1,)'],
      ['set()', '{}'],
      ['P(1)', 'P("1")'],
      ['ring(2)', 'ring(3)'],
      ['1', 'type("A", (), {"__eq__": lambda *_: True, "__repr__": lambda _: "1"})()'],
      ['nest(1, 50)', 'nest(2, 50)'],
    ]
    const verdict = await compared(pairs)
    expect(outcomes(verdict)).toEqual(pairs.map(() => 'assertion'))
    for (const { problem } of verdict.tests.slice(0, 10))
      expect(valueText(problem!.received!)).not.toBe(valueText(problem!.expected!))
  })

  it('tells errors and limits apart', async () => {
    const verdict = await compared([
      ['int("x")', '1'],
      ['int("x")', '[][0]'],
      ['1', '[][0]'],
      ['1', 'iter(int, 1)'],
      ['1', 'nest(1, 500)'],
      ['1', 'input()'],
      ['print("a")', '"a"'],
    ])
    expect(outcomes(verdict)).toEqual([
      'wrong-error',
      'wrong-error',
      'exception',
      'value-too-large',
      'value-too-large',
      'input',
      'wrong-output',
    ])
  })

  it('does not take an error of the loading for that of the call', async () => {
    const suite = await suiteOf(sourcesOf(calls('f()')), 'def f():\n    raise ValueError')
    expect(outcomes(await runner.run(suite, workOf('raise ValueError')))).toEqual(['exception'])
    expect(outcomes(await runner.run(suite, workOf('')))).toEqual(['missing-export'])
  })

  it('finds its names in any file, without running the program', async () => {
    const work = { 'main.py': 'from pile import Pile\np = input()', 'pile.py': 'class Pile(list): pass' }
    const suite = await suiteOf(sourcesOf(calls('p = Pile(); p.append(4); p.pop()')), work)
    expect(suite.visible.tests[0]!.case!.expected).toMatchObject({ value: { text: '4' } })
  })
})

describe('a stage with a test file and cases', () => {
  const tests = 'from solution import double\ndef test_one():\n    assert double(1) == 2\n'
  const sources = sourcesOf([], {
    visible: { path: 'test_visible.py', files: { 'test_visible.py': tests }, cases: calls('double(2)') },
    hidden: {
      path: 'test_hidden.py',
      files: { 'oracle.py': 'def double(n):\n    return 2 * n' },
      cases: [{ ...calls('double(70701)')[0]!, hint: 'Les grands nombres.', points: 2 }],
    },
  })
  const right = 'def double(n):\n    return 2 * n'
  const suite = suiteOf(sources, right)

  it('is graded on both', async () => {
    const verdict = await runner.run(await suite, workOf(right), { grading: true })
    expect(verdict).toMatchObject({ status: 'passed', tests: { length: 3 } })
    expect((await suite).hidden!.tests[0]!.points).toBe(2)
  })

  it.each(['print(n)', '__import__("oracle").double(n)'])(
    'leaks nothing of a hidden case to %s',
    async (other) => {
      const { tests } = await runner.run(
        await suite,
        workOf(`def double(n):\n    return 2 * n if n < 9 else ${other}`),
      )
      expect(tests[2]).toEqual({
        title: 'Cas 1',
        hidden: true,
        status: 'failed',
        problem: { code: 'hidden', message: '' },
        hint: 'Les grands nombres.',
      })
    },
  )

  it('sends the sandbox nothing of what a case expects', async () => {
    const engine = createLocalPythonEngine(true)
    const pool = createRealmPool(engine, localLauncher())
    onTestFinished(pool.reset)
    let sent = ''
    async function take() {
      const { realm, sandbox } = await pool.take()
      return { sandbox, realm: { ...realm, send: (job) => ((sent += JSON.stringify(job)), realm.send(job)) } }
    }
    const jobs = jobsFor(engine, { ...pool, take }, await suite, new AbortController().signal)
    const log = await runStage(jobs, (await suite).hidden!, workOf(right), { grading: true })
    expect(log.tests).toMatchObject([{ status: 'passed' }])
    expect(JSON.stringify((await suite).hidden)).toContain('141402')
    expect(sent).toContain('70701')
    expect(sent).not.toMatch(/141402|oracle/)
  })

  it('has its calls watched and stepped through', async () => {
    const work = workOf('def double(n):\n    print(2 * n)')
    const watched = await runner.watchCalls(await suite, work, 'stand-in')
    expect(watched[1]!.call).toMatchObject({ did: 'return-nothing', name: 'double', printed: true })
    const { steps } = await runner.trace(await suite, work, 1)
    expect(steps.map(({ kind }) => kind)).toEqual(['call', 'line', 'return'])
  })
})

it('fails the reference on a case that can expect nothing', async () => {
  const reference = 'import os, random, time\nif __name__ == "__main__":\n    print(1 / int(input()))'
  const [wrong, right, crashing] = programs('2', '4', '0')
  const cases = [
    ...calls('inconnu()', 'f(', 'random.random() < 0.5', 'os.urandom(4)', 'time.time_ns()', 'len'),
    ...calls('import datetime; datetime.date.today().year', 'time.time() > time.monotonic()'),
    ...calls('random.seed(3); random.random()'),
    { ...wrong!, output: '0.4' },
    { ...right!, output: '\uFEFF0.25 \r\n\r\n' },
    crashing!,
  ]
  expect(outcomes((await collect(sourcesOf(cases), reference)).verdict)).toEqual([
    'missing-export',
    'syntax',
    'unstable-case',
    'unstable-case',
    'unstable-case',
    'incomparable',
    'unstable-case',
    'passed',
    'passed',
    'wrong-output',
    'passed',
    'exception',
  ])
})
