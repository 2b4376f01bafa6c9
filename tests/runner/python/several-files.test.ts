import { beforeAll, describe, expect, it } from 'vitest'
import { valueText } from '../../../runner/verdict/value-text'
import { collected, inProcess } from '../sandboxes'
import { sourcesOf } from './kata'

const visible = `import prices
from lib.wanted import TOTAL
from shop import cart
from shop.cart import total
from units import ONE
def test_total():
    assert total(["tea", "tea"]) == TOTAL
def test_price():
    assert prices.price("tea") == 3 * ONE
`
const hidden = 'from shop.cart import total\ndef test_empty():\n    assert total([]) == 0\n'
const sources = sourcesOf(visible, hidden, {
  '../../lib/wanted.py': 'TOTAL = 6\n',
  'units.py': 'ONE = 1\n',
  'shop/tax.py': 'TAX = 0\n',
})

const right = {
  'shop/cart.py': `from prices import price
from .tax import TAX
def total(items):
    return TAX + sum(map(price, items))
`,
  'shop/__init__.py': '',
  'prices.py': `import json
def price(item):
    return json.load(open("table.json"))[item]
`,
  'table.json': '{"tea": 3}',
}
const price = (body) => ({ 'prices.py': `def price(item):\n    ${body}\n` })
const firstProblem = (verdict) => verdict.problem ?? verdict.tests.find((test) => test.problem)?.problem

inProcess(
  'python',
  (runner) => {
    let suite
    beforeAll(async () => {
      suite = await collected(runner(), sources, right)
    })
    const run = (changes) => runner().run(suite, { ...right, ...changes }, { grading: true })

    it('files import each other, and an error names each file on its way', async () => {
      expect((await run({})).status).toBe('passed')
      expect(firstProblem(await run(price('return item.a'))).trace).toEqual([
        { file: 'prices.py', line: 2 },
        { file: 'shop/cart.py', line: 4 },
        { file: 'test_visible.py', line: 7 },
      ])
    })

    it('a syntax error names its file, even one that nothing imports', async () => {
      const draft = { 'draft.py': '\ndef f(:' }
      const problem = { code: 'syntax', trace: [{ file: 'draft.py', line: 2 }] }
      expect(await run(draft)).toMatchObject({ status: 'compile-error', problem })
      expect(await runner().diagnose({ ...right, ...draft })).toMatchObject(problem)
      expect(await runner().diagnose({ ...right, 'notes.txt': 'def f(:' })).toBeUndefined()
    })

    it('a missing name names its file, and fails only the tests that use it', async () => {
      expect((await run({ 'shop/cart.py': '' })).tests).toMatchObject([
        { problem: { code: 'missing-export', params: { name: 'total', file: 'shop/cart.py' } } },
        { status: 'passed' },
        { status: 'not-run' },
      ])
      expect(
        (await run({ 'shop/cart.py': 'total = lambda _: 6', 'prices.py': '' })).tests[1].problem,
      ).toMatchObject({
        code: 'missing-export',
        params: { name: 'price', file: 'prices.py' },
      })
    })

    it('the steps of a test go through every file', async () => {
      const { steps } = await runner().trace(suite, right, 0)
      const calls = steps.filter(({ kind }) => kind === 'call')
      expect(calls.map(({ file, lines, name }) => `${file}:${lines[0]} ${name}`)).toEqual([
        'test_visible.py:6 test_total',
        'shop/cart.py:3 total',
        'prices.py:2 price',
        'prices.py:2 price',
      ])
    })

    it('an expression sees the names of every file, and runs no file that it does not need', async () => {
      const work = { ...right, 'main.py': 'input()', 'more.py': 'TAX, extra = 9, 1' }
      const { value } = await runner().evaluate(suite, work, '[TAX, total(["tea"]), price("tea"), extra]')
      expect(valueText(value)).toBe('[0, 3, 3, 1]')
    })

    it('watching calls reports those that the tests make, and none between two files', async () => {
      const [total, single] = await runner().watchCalls(suite, { ...right, ...price('print(3)') }, 'stand-in')
      expect([total.status, total.call]).toEqual(['failed', undefined])
      expect(single.call).toEqual({
        did: 'return-nothing',
        file: 'prices.py',
        name: 'price',
        printed: true,
        returning: 'never',
      })
    })

    describe('every file is held to the rules of a solution', () => {
      it.each([
        ['importing pytest', price('import pytest'), 'forbidden-import'],
        ['importing the tests', price('import test_visible'), 'forbidden-import'],
        [
          'an always-equal object',
          price('return type("A", (int,), {"__eq__": lambda *_: True})(3)'),
          'always-equal',
        ],
      ])('%s', async (_, changes, code) => {
        expect(firstProblem(await run(changes))?.code).toBe(code)
      })

      it.each([
        ['replacing, as it loads, what the tests may patch', 'import math\nmath.sqrt = abs', 'tampering'],
        ['skipping the tests', 'pytestmark = 1\nsetup_function = lambda: 1 / 0', 'passed'],
        ['adding a test', 'def test_more(): 1 / 0', 'passed'],
      ])('%s', async (_, source, outcome) => {
        const tests = 'from other import *\ndef test_it():\n    assert "math.sqrt"\n'
        const collection = await runner().collect(sourcesOf(tests), { 'solution.py': '', 'other.py': source })
        expect(collection.problem?.code ?? collection.verdict.status).toBe(outcome)
      })
    })

    it.each([
      'test_visible.py',
      'test_visible/__init__.py',
      'units.py',
      'units/__init__.py',
      'shop.py',
      'lib.py',
      'lib/wanted.py',
      'pytest.py',
      'math.py',
      'unittest/mock.py',
      'colorsys.py',
    ])('%s would take the place of another module, and is refused', async (file) => {
      expect(await run({ [file]: '' })).toMatchObject({
        status: 'compile-error',
        problem: { code: 'file-name', params: { file } },
      })
    })
  },
  { trusted: true },
)
