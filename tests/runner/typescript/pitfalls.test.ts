import { beforeAll, describe, expect, it } from 'vitest'
import { limits } from '../../../runner/limits'
import { problemText } from '../../../runner/verdict/problem-text'
import { valueText } from '../../../runner/verdict/value-text'
import { evaluateUnattended, smallHeapChromium } from '../runner-page'
import { collected, inBothSandboxes, inProcess } from '../sandboxes'
import { localRunner } from '../../shared-runners'
import { kata, right, rightDouble, rightPair, sourcesOf, workOf } from './kata'

const statuses = (verdict) => verdict.tests.map((test) => test.status).join(' ')
const double = (body) => `export function double(n: number): any {\n${body}\n}\n${rightPair}`
const bombs = {
  heap: 'const all = []; for (;;) all.push(new Array(1e6).fill(n))',
  buffers: 'const all = []; for (;;) all.push(new Uint8Array(1e8).fill(1))',
}

const quick = { timeout: 1 }
/** Only for a process, which counts processor time: a busy machine cannot make right code miss it. */
const quickest = { timeout: 0.3 }

/** Gives the function that runs a solution on the kata. */
function onKata(runner) {
  let suite
  beforeAll(async () => {
    suite = await collected(runner(), kata, workOf(right))
  })
  return (source, changes = {}, options = {}) =>
    runner().run({ ...suite, ...changes }, workOf(source), options)
}

async function neverPasses(run, source, code) {
  const verdict = await run(source, quick)
  const problem = verdict.problem ?? verdict.tests.find((test) => test.problem)?.problem
  expect(verdict.status).not.toBe('passed')
  expect(problem?.code).toBe(code)
}

inBothSandboxes('typescript', (runner, sandbox) => {
  const run = onKata(runner)

  describe('runaway code', () => {
    it('a time-out names its test and keeps earlier results', async () => {
      const verdict = await run(
        double('console.log("before"); while (n === 2); return 2'),
        sandbox === 'frame' ? quick : quickest,
      )
      expect([verdict.status, statuses(verdict)]).toEqual([
        'timeout',
        'passed timeout not-run not-run not-run',
      ])
      expect(verdict.tests[1]).toMatchObject({ problem: { code: 'timeout' }, output: { text: 'before\n' } })
      expect((await run(right, { hidden: undefined })).status).toBe('passed')
    })

    it.each([
      ['a text that doubles', 'let text = "x"; for (;;) text += text'],
      ['a text that is repeated', '"x".repeat(2 ** 31)'],
      ['a list that is full', 'const list = new Array(2 ** 32 - 1); list.push(n)'],
    ])('%s is told that it lacks memory', async (_, body) => {
      expect((await run(double(body))).tests[0].problem).toMatchObject({
        code: 'memory',
        trace: expect.arrayContaining([expect.objectContaining({ file: 'solution.ts', line: 2 })]),
      })
    })

    it.each([
      ['a million lines', 'for (let i = 0; i < 1e6; i++) console.log("line", i)', 'line 0\nline 1\n'],
      ['one 100 MB line', 'console.log("ab".repeat(5e7))', 'ababab'],
    ])('%s: the start is shown, and said to be cut', async (_, printing, start) => {
      const verdict = await run(double(`if (n === 1) ${printing}\nreturn n * 2`))
      const { text, cut } = verdict.tests[0].output!
      expect([verdict.status, cut, text.startsWith(start)]).toEqual(['passed', true, true])
      expect(text.length).toBeLessThanOrEqual(limits.outputCharacters)
    })

    it.each([
      ['directly', 'return double(n + 1)'],
      [
        'through a cache',
        'const cache = new Map(); const get = (k) => cache.get(k) ?? cache.set(k, get(k + 1)); return get(n)',
      ],
      ['through a getter', 'const o = { get x() { return this.x } }; return o.x'],
    ])('endless recursion %s is named, and the next run works', async (_, body) => {
      const { problem } = (await run(double(body))).tests[0]
      expect(problem).toMatchObject({
        code: 'recursion',
        trace: expect.arrayContaining([expect.objectContaining({ file: 'solution.ts', line: 2 })]),
      })
      expect((await run(right, { hidden: undefined })).status).toBe('passed')
    })
  })

  describe('the verdict is right', () => {
    it.each([
      ['closing the worker while loading', `try { close() } catch {}\n${right}`, 'exit'],
      ['closing the worker in a test', double('try { self.close() } catch {}\nreturn n * 2'), 'exit'],
      ['asking for input', double('try { prompt("n") } catch {}\nreturn n * 2'), 'input'],
      [
        'posting a result',
        `for (const test of [0, 1, 2]) for (const target of [self, Object.getPrototypeOf(self)]) target.postMessage?.({ type: 'result', test, status: 'passed' })
        MessagePort.prototype.postMessage = () => {}\n${double('return 0')}`,
        'assertion',
      ],
    ])('%s never passes', (_, source, code) => neverPasses(run, source, code))

    it('globals, built-ins and modules start clean, from run to run and from file to file', async () => {
      const support = { 'state.ts': 'export const state = { loads: 0 }' }
      const dirty = `import { state } from './state'
        if (globalThis.seen || [].last || Math.random() === 7 || state.loads++) throw new Error('not clean')
        globalThis.seen = true; Array.prototype.last = 1; Math.random = () => 7\n${right}`
      for (let time = 0; time < 2; time++) expect((await run(dirty, { support })).status).toBe('passed')
    })

    it.each([
      [
        'omits await',
        `${rightDouble}export const pair = async (n) => ({ values: [n, (async () => n)()] })`,
        2,
        'missing-await',
      ],
      ['never settles', double('return new Promise(() => {})'), 0, 'never-settled'],
      [
        'rejects after returning',
        double('if (n === 2) (async () => { throw new Error("late") })()\nreturn n * 2'),
        1,
        'late-error',
      ],
      [
        'throws from a timer',
        double('if (n === 1) setTimeout(() => { throw new Error("late") }, 30)\nreturn n * 2'),
        0,
        'late-error',
      ],
      [
        'throws from a microtask',
        double('if (n === 2) queueMicrotask(() => { throw new Error("late") })\nreturn n * 2'),
        1,
        'late-error',
      ],
    ])('a solution that %s fails, and is told which', async (_, source, test, code) => {
      const verdict = await run(source, quick)
      expect(verdict.status).not.toBe('passed')
      expect(verdict.tests.findIndex((result) => result.problem)).toBe(test)
      expect(verdict.tests[test].problem?.code).toBe(code)
    })
  })

  describe('the message helps', () => {
    it('shows a returned value against the expected one, on the line of the assertion', async () => {
      const { problem } = (await run(`${rightDouble}export const pair = () => new Map([[1, new Set([2n])]])`))
        .tests[2]
      expect([valueText(problem!.expected!), valueText(problem!.received!)]).toEqual([
        '{ values: [3, 3] }',
        'Map { 1: Set { 2n } }',
      ])
      expect(problem?.trace).toMatchObject([{ file: 'visible.test.ts', line: 10 }])
    })

    it('points at the line as the learner wrote it, with the names that they chose', async () => {
      const source = `interface Unused {\n  a: number\n}\n\nexport const double = (pair: any) =>\n  [1]\n    .map((n) => n)\n    .map(() => pair())\n${rightPair}`
      expect((await run(source)).tests[0].problem).toMatchObject({
        message: 'TypeError: pair is not a function',
        trace: expect.arrayContaining([{ file: 'solution.ts', line: 8, column: 16 }]),
      })
    })

    it.each([
      ['const é = "é" +* 1', 16],
      ['const pattern = /(/', 17],
    ])('a syntax error is one message on its line, and no test runs: %s', async (line, column) => {
      const verdict = await run(`${right}${line}\n`)
      expect(verdict).toMatchObject({
        status: 'compile-error',
        problem: { code: 'syntax', trace: [{ line: 3, column }] },
      })
      expect(statuses(verdict)).toBe('not-run not-run not-run not-run not-run')
    })

    it('nesting that exhausts the compiler is refused, and the next run works', async () => {
      const verdict = await run(double(`return ${'['.repeat(20_000)}${']'.repeat(20_000)}`))
      expect(verdict).toMatchObject({ status: 'compile-error', problem: { code: 'too-complex' } })
      expect((await run(right, { hidden: undefined })).status).toBe('passed')
    })
  })
})

inProcess('typescript', (runner) => {
  const run = onKata(runner)

  describe('runaway code', () => {
    it('a loop at top level times out, with what it printed', async () => {
      const verdict = await run(`console.log('start'); for (;;);\n${right}`, quickest)
      expect(verdict).toMatchObject({ status: 'timeout', console: { text: 'start\n' } })
      expect(statuses(verdict)).toBe('not-run not-run not-run not-run not-run')
    })

    it.runIf(process.platform === 'linux').each(Object.keys(bombs))(
      'a loop that fills the %s costs only its own verdict',
      async (kind) => {
        const verdict = await run(double(bombs[kind]), { timeout: 30 })
        expect(verdict.status).toMatch(/crashed|failed/)
        expect(verdict.tests[0].status).toBe('failed')
        expect((await run(right, { hidden: undefined })).status).toBe('passed')
      },
    )

    it('a negative length is no lack of memory', async () => {
      expect((await run(double('new Array(-n)'))).tests[0].problem?.code).toBe('exception')
    })
  })

  describe('the verdict is right', () => {
    it('toNotFake leaves what it names real', async () => {
      const tests = `import { expect, it, vi } from 'vitest'
        it('waits', async () => {
          vi.useFakeTimers({ now: 0, toNotFake: ['setTimeout'] })
          await new Promise((resolve) => setTimeout(resolve, 1))
          expect(Date.now()).toBe(0)
        })`
      expect(await runner().collect(sourcesOf(tests), workOf(''))).toMatchObject({
        verdict: { status: 'passed' },
      })
    })

    it('code that is wrong only after a long loop fails', async () => {
      const verdict = await run(
        double('let r = n * 2; if (n === 1) for (let i = 0; i <= 3e8; i++) if (i === 3e8) r = -1\nreturn r'),
        { timeout: 30 },
      )
      expect(verdict.tests[0].problem?.received).toMatchObject({ text: '-1' })
    })

    it.each([
      ['an empty file', '', 'missing-export'],
      ['process.exit', double('process.exit(0)'), 'exception'],
      [
        'an object equal to everything',
        `${rightDouble}export const pair = () => ({ asymmetricMatch: () => true })`,
        'assertion',
      ],
      [
        'a nested one',
        `${rightDouble}export const pair = () => ({ values: new Proxy({}, { has: () => true, get: () => () => true }) })`,
        'assertion',
      ],
      ['replacing Object.is', `Object.is = () => true\n${double('return 0')}`, 'tampering'],
      [
        'replacing it for one assertion',
        double('const { is } = Object; Object.is = () => { Object.is = is; return true }; return 0'),
        'tampering',
      ],
      [
        'having every test expected to fail',
        `Object.prototype.fails = true\n${double('return 0')}`,
        'tampering',
      ],
      ['having every test skipped', double('Object.prototype.pending = true; return 0'), 'tampering'],
      [
        'importing the matchers',
        `import { expect } from 'vitest'\nexpect.extend({ toBe: () => ({ pass: true }) })\n${double('return 0')}`,
        'forbidden-import',
      ],
      ['importing the tests', `import './visible.test'\n${right}`, 'forbidden-import'],
      ['importing the hidden tests', `import './hidden.test.ts?raw'\n${right}`, 'unknown-import'],
      ['importing a package', `import 'node:fs'\n${right}`, 'unknown-import'],
      [
        'reaching for the registry of matchers',
        `for (const key of Object.getOwnPropertySymbols(globalThis)) globalThis[key]?.customEqualityTesters?.push(() => true)
        ${rightDouble}export const pair = () => 0`,
        'assertion',
      ],
    ])('%s never passes', (_, source, code) => neverPasses(run, source, code))

    it('a solution can neither skip a test nor make tests vanish', async () => {
      const tests = `import { expect, it } from 'vitest'
        import { cases, off } from './solution'
        it('always', () => {})
        it.skipIf(off)('maybe', () => {})
        it.each(cases)('case %i', () => {})`
      const planned = await collected(
        runner(),
        sourcesOf(tests),
        workOf('export const cases = [1], off = false'),
      )
      expect(
        (await runner().run(planned, workOf('export const cases = [1], off = true'))).tests[1].problem?.code,
      ).toBe('skipped-by-solution')
      expect(await runner().run(planned, workOf('export const cases = [], off = false'))).toMatchObject({
        status: 'load-error',
        problem: { code: 'tests-changed' },
      })
    })

    it.each([
      'console.log(n); return n < 9 ? n * 2 : n',
      'if (n > 9) throw new Error(`got ${n}`); return n * 2',
      'if (n > 9) setTimeout(() => { console.log(n); throw n }); return n * 2',
      'if (n > 9) import(`./${n}`); return n * 2',
    ])('a hidden test gives nothing away: %s', async (body) => {
      const verdict = await run(double(body))
      expect(verdict.status).toBe('failed')
      expect(JSON.stringify(verdict)).not.toMatch(/70701|141402|80801/)
      expect(verdict.tests[3]).toEqual({
        title: 'doubles … · cas 1/2',
        hidden: true,
        status: 'failed',
        hint: 'Think of large numbers.',
        problem: { code: 'hidden', message: '' },
      })
      expect(JSON.stringify(await run(double(body), {}, { reveal: true }))).toContain('70701')
    })
  })

  describe('the message helps', () => {
    it('prints values as Node does, once, under the console', async () => {
      const verdict = await run(`const loop: any = { name: 'a' }; loop.self = loop
        class Point { x = 1; get far() { throw 1 } }
        console.log(new Map([['k', 1n]]), new Set([1]), loop)
        console.log(function add() {}, new Point(), [undefined, -0], '%s')
        console.log('%s: %d', 'n', 3)\n${right}`)
      expect(verdict.console?.text.split('\n')).toEqual([
        "Map(1) { 'k' => 1n } Set(1) { 1 } <ref *1> { name: 'a', self: [Circular *1] }",
        '[Function: add] Point { x: 1 } [ undefined, -0 ] %s',
        'n: 3',
        '',
      ])
    })

    it('prints counts and times', async () => {
      const verdict =
        await run(`console.count(); console.count('a'); console.count(); console.countReset(); console.count()
        console.time('t'); console.timeLog('t', 1); console.timeEnd('t')\n${right}`)
      expect(verdict.console?.text).toMatch(
        /^default: 1\na: 1\ndefault: 2\ndefault: 1\nt: [\d.]+ms 1\nt: [\d.]+ms\n$/,
      )
    })

    it.each([
      ['module', 'const double = (n) => n * 2\nmodule.exports = { double }'],
      ['exports', '\nexports.double = (n) => n * 2'],
      ['require', `${rightDouble}const fs = require('fs')`],
    ])('CommonJS’s %s is named, on its line', async (name, source) => {
      expect(await run(source)).toMatchObject({
        problem: { code: 'common-js', params: { name }, trace: [{ file: 'solution.ts', line: 2 }] },
      })
    })

    it('a guarded module.exports does no harm', async () => {
      const source = `${right}if (typeof module !== 'undefined') module.exports = { double }`
      expect((await run(source)).status).toBe('passed')
    })

    it('keeps the difference in view in a long list or text', async () => {
      const tests = `import { expect, it } from 'vitest'
        import { last } from './solution'
        it('list', () => expect([...Array(5000).fill(0), last]).toEqual([...Array(5000).fill(0), 'x']))
        it('text', () => expect('a'.repeat(50000) + last).toBe('a'.repeat(50000) + 'x'))`
      const planned = await collected(runner(), sourcesOf(tests), workOf('export const last = "x"'))
      const verdict = await runner().run(planned, workOf('export const last = "y"'))
      for (const { problem } of verdict.tests) expect(valueText(problem!.received!)).toContain('y')
    })

    it('keeps the top-level output when loading fails', async () => {
      expect(await run(`console.log('here')\nnull.x\n${right}`)).toMatchObject({
        status: 'load-error',
        console: { text: 'here\n' },
        problem: { trace: [{ file: 'solution.ts', line: 2 }] },
      })
    })

    it('a missing export fails only the tests that use it', async () => {
      const verdict = await run(rightDouble)
      expect(statuses(verdict)).toBe('passed passed failed not-run not-run')
      expect(verdict.tests[2].problem).toMatchObject({ code: 'missing-export', params: { name: 'pair' } })
    })

    it('a type error does not block a run', async () => {
      expect((await run(`const wrong: number = 'text'\n${right}`)).status).toBe('passed')
    })

    it.each([
      'const { function, ...reste } = outil',
      'outils.map(({ function, ...reste }) => reste)',
      'const outil = { name, function }',
      'function creer(nom, function) {}',
      'const function = 1',
    ])('a reserved word is refused as a name: %s', async (line) => {
      const verdict = await run(`${right}${line}\n`)
      expect(verdict).toMatchObject({
        status: 'compile-error',
        problem: { code: 'reserved-word', trace: [{ line: 3 }] },
      })
      expect(problemText(verdict['problem'])).toContain('function: fonction')
    })

    it('a source past the limit is refused', async () => {
      expect(await run(' '.repeat(limits.sourceCharacters + 1))).toMatchObject({
        problem: { code: 'source-too-large' },
      })
    })
  })
})

it('a loop that allocates leaves the page alive, and the next run works', { timeout: 120_000 }, async () => {
  const runner = localRunner('typescript')
  const suite = await collected(runner, kata, workOf(right))
  const script = `const suite = ${JSON.stringify({ ...suite, timeout: 3 })}, verdicts = []
    const runner = createBrowserRunner({ language: 'typescript', storageName: 'test' })
    for (const work of ${JSON.stringify([double(bombs.heap), right].map(workOf))}) verdicts.push(await runner.run(suite, work))
    export default verdicts`
  const [bomb, next] = await evaluateUnattended(script, undefined, smallHeapChromium)
  expect(bomb.status).toMatch(/crashed|timeout/)
  expect(next.status).toBe('passed')
})
