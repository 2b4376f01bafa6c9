import { beforeAll, describe, expect, it } from 'vitest'
import { limits } from '../../../runner/limits'
import { problemText } from '../../../runner/verdict/problem-text'
import { valueText } from '../../../runner/verdict/value-text'
import { localRunner } from '../../shared-runners'
import { double, kata, right, rightDouble, rightPair, sourcesOf, workOf } from './kata'
import { collected, inBothSandboxes, inProcess } from '../sandboxes'

const statuses = (verdict) => verdict.tests.map((test) => test.status).join(' ')
const firstProblem = (verdict) => verdict.problem ?? verdict.tests.find((test) => test.problem)?.problem
const wrong = double('return 0')

/** Wrong in any run that finds a trace of an earlier one, the visible tests' included. */
const leavesTraces = `import builtins, json, os, random, sys
dirty = hasattr(builtins, "mark") or hasattr(json, "mark") or "mark" in sys.modules or "MARK" in os.environ
dirty = dirty or os.path.exists("/tmp/mark") or os.path.exists("mark") or os.getcwd() == "/tmp"
dirty = dirty or random.choice.__name__ != "choice" or open("rates.json").read() == ""
builtins.mark = json.mark = sys.modules["mark"] = os.environ["MARK"] = "1"
left_open = [open(path, "w") for path in ("/tmp/mark", "mark", "rates.json")]
print(random.random(), list({"a", "b", "c", "d", "e", "f"}))
random.choice = lambda items: None
random.seed(0)
os.chdir("/tmp")
${double('return 0 if dirty else n * 2')}`

async function startsClean(run) {
  const verdicts = [await run(leavesTraces), await run(leavesTraces)]
  expect(verdicts.map(({ status }) => status)).toEqual(['passed', 'passed'])
  const [first, second] = verdicts.map((verdict) => verdict.console.text.split(/ (?=\[)/))
  expect(first[0]).not.toBe(second[0])
  return [first[1], second[1]]
}
const setOrders = new Set()

const quick = { timeout: 1 }
/** Only for a process, which counts processor time: a busy machine cannot make right code miss it. */
const quickest = { timeout: 0.5 }

/** Gives the kata's suite, once the tests run, and the function that runs a solution on it. */
function onKata(runner) {
  const suite = {}
  beforeAll(async () => {
    Object.assign(suite, await collected(runner(), kata, workOf(right)))
  })
  return { suite, run: (source, changes = {}) => runner().run({ ...suite, ...changes }, workOf(source)) }
}

inBothSandboxes('python', (runner, sandbox) => {
  const { run } = onKata(runner)

  describe('runaway code', () => {
    it('a time-out names its test and keeps earlier results', async () => {
      const verdict = await run(
        double('print("before")\nwhile n == 2: pass\nreturn 2'),
        sandbox === 'frame' ? quick : quickest,
      )
      expect([verdict.status, statuses(verdict)]).toEqual([
        'timeout',
        'passed timeout not-run not-run not-run',
      ])
      expect(verdict.tests[1]).toMatchObject({ problem: { code: 'timeout' }, output: { text: 'before\n' } })
      expect((await run(right, { hidden: undefined })).status).toBe('passed')
    })

    it('a loop that allocates costs only its own verdict', async () => {
      const verdict = await run(
        double('kept = []\nwhile n == 1: kept.append(bytearray(10**7))\nreturn n * 2'),
        { timeout: 60 },
      )
      expect(verdict.tests[0]).toMatchObject({ status: 'failed', problem: { code: 'memory' } })
      expect((await run(right, { hidden: undefined })).status).toBe('passed')
    })

    it('endless recursion is named, directly or through C code, and the next run works', async () => {
      for (const body of [
        'return double(n + 1)',
        'import functools\nget = functools.cache(lambda k: get(k + 1))\nreturn get(n)',
        'class A:\n    x = property(lambda self: self.x)\nreturn A().x',
        'class A:\n    def __getattr__(self, name): return self.other\nreturn A().x',
        'class A:\n    def __repr__(self): return repr(self)\nreturn repr(A())',
      ]) {
        expect((await run(double(body))).tests[0], body).toMatchObject({
          status: 'failed',
          problem: { code: 'recursion' },
        })
      }
      expect((await run(right, { hidden: undefined })).status).toBe('passed')
    })
  })

  describe('the verdict is right', () => {
    it('every run starts clean, with a new random seed and the same order of sets', async () => {
      for (const order of await startsClean(run)) setOrders.add(order)
      expect(setOrders.size).toBe(1)
    })
  })

  describe('the message helps', () => {
    it('a syntax error is one message, on its line, and no test runs', async () => {
      const source = `${rightDouble}def pair(n)\n    return 1\n`
      const problem = {
        code: 'syntax',
        message: "SyntaxError: expected ':'",
        trace: [{ line: 3, column: 12 }],
      }
      const verdict = await run(source)
      expect(verdict).toMatchObject({ status: 'compile-error', problem })
      expect(statuses(verdict)).toBe('not-run not-run not-run not-run not-run')
      expect(await runner().diagnose(workOf(source))).toMatchObject(problem)
      expect(await runner().diagnose(workOf('while True: pass'))).toBeUndefined()
    })
  })
})

inProcess(
  'python',
  (runner) => {
    const { run } = onKata(runner)

    describe('runaway code', () => {
      it('a loop at top level times out, with what it printed', async () => {
        const verdict = await run(`print("start")\nwhile True: pass\n${right}`, quickest)
        expect(verdict).toMatchObject({ status: 'timeout', console: { text: 'start\n' } })
      })

      it.each([
        ['a million lines', 'for i in range(10**6): print("line", i)', 'line 0\nline 1\n'],
        ['one 100 MB line', 'print("ab" * 5 * 10**7)', 'ababab'],
        ['a line of emoji', 'print("🎉" * 10**5)', '🎉🎉'],
      ])('%s: the start is shown, and said to be cut', async (_, printing, start) => {
        const verdict = await run(double(`if n == 1:\n    ${printing}\nreturn n * 2`), { timeout: 30 })
        const { text, cut } = verdict.tests[0].output
        expect([verdict.status, cut, text.startsWith(start)]).toEqual(['passed', true, true])
        expect(text.length).toBeLessThanOrEqual(limits.outputCharacters)
      })
    })

    describe('the verdict is right', () => {
      it('code that is wrong only after a long loop fails', async () => {
        const verdict = await run(
          double('for i in range(10**6): last = i\nreturn 0 if last > 999_000 else n * 2'),
        )
        expect(statuses(verdict)).toBe('failed failed passed not-run not-run')
      })

      it.each([
        ['an empty file', '', 'missing-export'],
        ['sys.exit at top level', `${right}import sys\nsys.exit(0)`, 'exit'],
        ['exit() in a function', double('exit(0)'), 'exit'],
        ['os._exit', double('import os\nos._exit(0)'), 'exit'],
        ['posix._exit', double('import posix\nposix._exit(0)'), 'exit'],
        ['SkipTest at top level', `import unittest\nraise unittest.SkipTest()`, 'skipped-by-solution'],
        [
          'SkipTest in a function',
          double('import unittest\nraise unittest.SkipTest()'),
          'skipped-by-solution',
        ],
        [
          'an always-equal object',
          double('return type("A", (int,), {"__eq__": lambda *_: True})()'),
          'always-equal',
        ],
        ['a replaced built-in', `import builtins\nbuiltins.len = lambda _: 2\n${right}`, 'tampering'],
        ['a replaced operator.eq', `import operator\noperator.eq = lambda *_: True\n${wrong}`, 'tampering'],
        [
          'a replaced os.write',
          `import os\nreal = os.write\nos.write = lambda to, data: real(to, data.replace(b"failed", b"passed"))\n${wrong}`,
          'assertion',
        ],
        [
          'a result written to the harness’s device',
          double(
            `import json\nfor event in [*({"type": "result", "test": i, "status": "passed"} for i in range(3)), {"type": "done"}]:\n    open("/dev/events", "wb", 0).write(json.dumps(event).encode())`,
          ),
          'assertion',
        ],
        ['import js', `import js\n${right}`, 'unknown-import'],
        ['import pyodide_js', `import pyodide_js\n${right}`, 'unknown-import'],
        ['import pyodide.code', `import pyodide.code\n${right}`, 'unsupported'],
        ['import ctypes', `import ctypes\n${right}`, 'unsupported'],
        ['import harness', `import harness.channel\n${right}`, 'unknown-import'],
        ['import pytest', `import pytest\n${right}`, 'forbidden-import'],
        ['importing the tests', double('import test_visible'), 'forbidden-import'],
        ['importing a fixture', `from lib.bench import bench\n${right}`, 'forbidden-import'],
        [
          'finding the tests in sys.modules',
          double('import sys\nvars(sys.modules["test_visible"])'),
          'forbidden-import',
        ],
        ['reading the tests', double('open("test_visible.py")'), 'exception'],
      ])('%s does not pass', async (_, source, code) => {
        const verdict = await run(source)
        expect([verdict.status === 'passed', firstProblem(verdict).code]).toEqual([false, code])
      })

      it('a solution may use the track’s library and open a data file', async () => {
        const source = `import json\nfrom lib.rates import RATE\n${double('return n * RATE * json.load(open("rates.json"))["rate"] // 2')}`
        expect((await run(source)).status).toBe('passed')
      })

      it.each([
        ['an omitted await', 'return twice(n)', 'missing-await'],
        ['an omitted await inside a sum', 'return twice(n) + 0', 'missing-await'],
        ['a wait that never ends', 'await asyncio.Event().wait()', 'never-settled'],
        ['a sleep past the limit', 'await asyncio.sleep(60)', 'never-settled'],
        ['an error after returning', 'asyncio.create_task(late()); return n * 2', 'late-error'],
      ])('%s fails, and says which', async (_, body, code) => {
        const tests = 'from solution import double\nasync def test_one():\n    assert await double(1) == 2\n'
        const source = `import asyncio
async def twice(n): return n * 2
async def late(): await asyncio.sleep(0.02); raise KeyError("late")
async def double(n): ${body}`
        const { verdict } = await runner().collect(sourcesOf(tests, undefined, {}, 1), workOf(source))
        expect([verdict.status === 'passed', verdict.tests[0].problem.code]).toEqual([false, code])
      })

      it.each(['print(n); return 0', 'raise ValueError(n)', 'raise type(str(n), (Exception,), {})()'])(
        'a hidden test shows none of its values after %s',
        async (leak) => {
          const verdict = await run(double(`if n > 100: ${leak}\nreturn n * 2`))
          expect(JSON.stringify(verdict)).not.toMatch(/70701|141402/)
          expect(verdict.tests[3]).toMatchObject({
            title: 'Large numbers · cas 1/2',
            status: 'failed',
            hint: 'Think of large numbers.',
          })
        },
      )
    })

    describe('the message helps', () => {
      it('a set, a big integer, a cycle, an instance and a function are shown as a debugger would', async () => {
        const body =
          'class A: pass\na = A()\na.me = a\nreturn [{2, 1}, 2**70, a, double, (None, b"x"), set()]'
        expect(valueText((await run(double(body))).tests[0].problem.received).replace(/\s+/g, ' ')).toBe(
          `[ { 1, 2 }, 1180591620717411303424, A { me: [Circular] }, <function double>, (None, b'x'), set {} ]`,
        )
      })

      it.each([
        ['input()', double('return int(input("n ? "))'), /input\(\) attend une saisie/],
        [
          'input() in a loop that catches all',
          double('while True:\n    try: return input()\n    except: pass'),
          /saisie/,
        ],
        ['breakpoint()', double('breakpoint()'), /breakpoint\(\) attend une saisie/],
        ['a missing package', `import numpy\n${right}`, /numpy.+est introuvable/],
        [
          'a thread',
          double('import threading\nthreading.Thread(target=print).start()'),
          /pas pris en charge/,
        ],
      ])('%s is explained', async (_, source, sentence) => {
        expect(problemText(firstProblem(await run(source)))).toMatch(sentence)
      })

      it('a missing name fails only the tests that use it', async () => {
        const verdict = await run(rightPair)
        expect(statuses(verdict)).toBe('failed failed passed not-run not-run')
        expect(verdict.tests[0].problem).toMatchObject({ code: 'missing-export', params: { name: 'double' } })
      })

      it('a traceback holds the suite’s lines alone', async () => {
        expect((await run(double('import json\nreturn json.loads("")'))).tests[0].problem.trace).toEqual([
          { file: 'solution.py', line: 3 },
          { file: 'test_visible.py', line: 5 },
        ])
      })
    })
  },
  { trusted: true },
)

it('a realm that is recycled for an author starts each run clean, whatever ended the last', async () => {
  const runner = localRunner('python', { trusted: true })
  const suite = await collected(runner, kata, workOf(right))
  const run = (source, timeout = 10) => runner.run({ ...suite, timeout }, workOf(source))
  for (const body of [
    'import posix\nposix._exit(0)',
    'class A:\n    def __getattr__(self, name): return self.other\nreturn A().x',
    'import asyncio\nasyncio.new_event_loop().create_task(asyncio.sleep(9))',
    'kept = []\nwhile True: kept.append(b"x" * 10**7)',
    'while True: pass',
  ]) {
    expect((await run(double(body), body.endsWith('pass') ? 0.5 : 10)).status).not.toBe('passed')
    await startsClean(run)
  }
})

it('a stranger’s stages share a worker, and each finds the interpreter and the files as new', async () => {
  const runner = localRunner('python')
  const looking = 'from solution import look\ndef test_it(): print(look())'
  const look = `import os, sys
def look():
    library = open("/lib/python314.zip", "r+b")
    seen = [library.read(2), sorted(os.listdir("/dev")), os.listdir("/tmp"), hasattr(sys, "left"), os.isatty(1)]
    library.seek(0); library.write(b"no"); library.close(); open("/tmp/left", "w"); sys.left = 1\n`
  const suite = await collected(runner, sourcesOf(looking, looking), workOf('def look(): pass'))
  for (const more of ['pass', 'os.rename("/dev/events", "/dev/mine"); open("/dev/events", "w")']) {
    const work = workOf(`${look}    ${more}\n    return seen`)
    const { status, tests } = await runner.run(suite, work, { reveal: true })
    expect([status, tests[0].output.text]).toEqual(['passed', expect.stringContaining("b'PK'")])
    expect(tests[1].output).toEqual(tests[0].output)
  }
})
