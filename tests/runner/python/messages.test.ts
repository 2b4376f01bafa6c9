import fc from 'fast-check'
import { expect, it } from 'vitest'
import { problemText } from '../../../runner/verdict/problem-text'
import { valueText } from '../../../runner/verdict/value-text'
import { localRunner } from '../../shared-runners'
import { sourcesOf, workOf } from './kata'
import { collected } from '../sandboxes'

const runner = localRunner('python', { trusted: true })

async function problemOf(statement, solution = 'def same(value): return value') {
  const tests = `import pytest, unittest\nfrom solution import same\ndef test_it():\n    ${statement}\n`
  const { verdict } = await runner.collect(sourcesOf(tests), workOf(solution))
  return verdict.problem ?? verdict.tests[0].problem
}

it.each([
  ['assert same("7") == 7', '7', '"7"'],
  ['assert [1, 2] == same([1])', '[1, 2]', '[1]'],
  ['attendu = 1; assert attendu == same(2)', '1', '2'],
  ['assert same(0) is None', 'None', '0'],
  ['assert same(1) == 1 and same({"a": 1}) == {"a": 2}', '{ "a": 2 }', '{ "a": 1 }'],
  ['assert pytest.approx(1) == same(2.5)', '1 ± 1.0e-06', '2.5'],
  ['unittest.TestCase().assertEqual(same([1]), [2])', '[2]', '[1]'],
])('%s tells what was expected from what was received', async (statement, expected, received) => {
  const problem = await problemOf(statement)
  expect([valueText(problem.expected), valueText(problem.received)]).toEqual([expected, received])
})

it.each([
  ['assert "a" in same(["b"])', "Le test attend une valeur qui contient 'a'.", '["b"]'],
  ['assert "a" not in same({"a": 1})', "Le test attend une valeur qui ne contient pas 'a'.", '{ "a": 1 }'],
  ['assert same(3) in (1, 2)', 'Le test attend une valeur parmi (1, 2).', '3'],
  ['assert len(same([1])) == 2', 'Le test attend une longueur de 2.', '[1]'],
  ['assert same(3) < 2', 'Le test attend moins de 2.', '3'],
  ['assert 5 <= same(3) <= 9', 'Le test attend au moins 5.', '3'],
  ['assert same(None) is not None', 'Le test attend autre chose que None.', 'None'],
  ['assert same([]) is []', 'Le test attend l’objet [] lui-même, et non une copie.', '[]'],
  ['assert not same([0])', 'Le test attend une valeur fausse.', '[0]'],
  ['assert isinstance(same(1), str)', 'Le test attend une instance de str.', '1'],
  ['assert same("ab").endswith("a")', "Le test attend un texte qui se termine par 'a'.", '"ab"'],
  ['assert same(0), "Il faut un total."', 'Il faut un total.', '0'],
  [
    'pytest.raises(KeyError, same, 1)',
    'Le test attend que ton code lève une erreur\u00A0: KeyError.',
    undefined,
  ],
])('%s says what it wanted', async (statement, sentence, received) => {
  const problem = await problemOf(statement)
  expect([problemText(problem), problem.received && valueText(problem.received)]).toEqual([
    sentence,
    received,
  ])
})

it('a long value is cut around its first difference', async () => {
  const { received } = await problemOf('assert same([*range(900), -1]) == list(range(901))')
  expect([received.skipped, received.items.at(-1).text]).toEqual([890, '-1'])
})

it('any text that a solution returns comes back as it is', async () => {
  const texts = fc.string({ unit: 'binary', minLength: 1, maxLength: 40 })
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      const points = JSON.stringify(Array.from(text, (character) => character.codePointAt(0)))
      expect((await problemOf(`assert same("".join(map(chr, ${points}))) == ""`)).received.text).toBe(text)
    }),
    { seed: 1, numRuns: 15 },
  )
})

it('a missing name is not taken for the built-in of that name, nor for an expected error', async () => {
  const tests =
    'import pytest\nfrom solution import sum\ndef test_it():\n    with pytest.raises(Exception): sum(1)'
  const { verdict } = await runner.collect(sourcesOf(tests), workOf(''))
  expect(verdict.tests[0].problem.code).toBe('missing-export')
})

it.each([
  ['unsupported', 'with pytest.warns(UserWarning): pass'],
  ['unsupported', 'import asyncio; asyncio.run(asyncio.to_thread(print))'],
])('what is not supported says so: %s, %s', async (code, statement) => {
  expect((await problemOf(statement)).code).toBe(code)
})

it.each([
  ['integer-width', 'len(range(30_000_000_000))'],
  ['integer-width', '[0] * 3_000_000_000'],
  ['integer-width', 'import array; array.array("l", [3_000_000_000])'],
  ['integer-width', 'import itertools; itertools.islice([], 3_000_000_000)'],
  ['exception', 'import itertools; itertools.islice([], -1)'],
  ['exception', '2.0 ** 9999'],
  ['exception', '[1][3_000_000_000]'],
  ['memory', 'bytearray(2_000_000_000)'],
  ['unknown-import', 'import json.nothing'],
])('a limit of this Python is told from a mistake: %s, %s', async (code, statement) => {
  expect((await problemOf('same()', `def same(): ${statement}`)).code).toBe(code)
})

it.each([
  ['turtle', '__import__("tur" + "tle")'],
  ['tkinter', 'from tkinter.ttk import Button'],
  ['curses', 'import curses'],
])('%s is said to be unsupported, not unknown', async (name, source) => {
  expect(await problemOf('same()', `def same(): ${source}`)).toMatchObject({
    code: 'unsupported',
    params: { name },
  })
})

it('bytes written to the console are shown in order, even through a stream of the program’s own', async () => {
  const source = `import io, sys
def main():
    print("a", end="")
    for byte in "é".encode(): sys.stdout.buffer.write(bytes([byte]))
    sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
    print("z")`
  const tests = 'from solution import main\ndef test_a(): main()\ndef test_b(): main()'
  const { verdict } = await runner.collect(sourcesOf(tests), workOf(source))
  expect(verdict.tests.map(({ output }) => output.text)).toEqual(['aéz\n', 'aéz\n'])
})

it('an error in a program that runpy runs has its line', async () => {
  const problem = await problemOf(
    'import runpy; runpy.run_path("solution.py")',
    'if __name__ != "solution":\n    1 / 0',
  )
  expect(problem.trace[0]).toEqual({ file: 'solution.py', line: 2 })
})

it.each([
  ['no-tests', 'def check(): pass'],
  ['syntax', 'def test_a(:'],
  ['unsupported', 'def test_a(): yield'],
  ['exception', 'import pytest\n@pytest.mark.parametrize("a", [1])\ndef test_a(): pass'],
  ['too-many-tests', 'import pytest\n@pytest.mark.parametrize("a", range(5001))\ndef test_a(a): pass'],
  [
    'too-many-tests',
    'import pytest\n@pytest.mark.parametrize("a", range(10**9))\n@pytest.mark.parametrize("b", range(9))\ndef test_a(a, b): pass',
  ],
])('a test file is refused with the problem %s', async (code, tests) => {
  expect(await runner.collect(sourcesOf(tests), workOf(''))).toMatchObject({
    status: 'unreadable',
    problem: { code },
  })
})

it('titles, groups, lines and hints are read from the file, however it was saved', async () => {
  const tests = `\uFEFFimport pytest

# hint: Pense au
# cas vide.
def test_plain():
    pass

@pytest.mark.parametrize("n", [1, 2])
def test_cases(n):
    """
    Été

    Un indice.
    """
`.replaceAll('\n', '\r\n')
  const cases = [1, 2].map((index) => ({
    title: `Été [${index}]`,
    group: { title: 'Été', index, count: 2 },
    skipped: false,
    lines: [8, 14],
    hint: 'Un indice.',
  }))
  expect((await collected(runner, sourcesOf(tests), workOf(''))).visible.tests).toEqual([
    { title: 'test_plain', skipped: false, lines: [5, 6], hint: 'Pense au cas vide.' },
    ...cases,
  ])
})
