import { describe, expect, it } from 'vitest'
import { emptySuite, type Rules, type Suite } from '../../../runner/suite'
import { problemText } from '../../../runner/verdict/problem-text'
import { localRunner } from '../../shared-runners'
import { sourcesOf, workOf } from './kata'

const runner = localRunner('python', { trusted: true })

/** Its one test imports nothing, so a work is only read. */
function suiteWith(rules: Rules): Suite {
  const sources = sourcesOf('def test_nothing():\n    pass\n')
  const tests = [{ title: 'test_nothing', skipped: false, lines: [1, 2] as [number, number] }]
  return { ...sources, hidden: undefined, secret: undefined, rules, visible: { ...sources.visible, tests } }
}

async function problemOf(rules: Rules, work) {
  const verdict = await runner.run(suiteWith(rules), typeof work === 'string' ? workOf(work) : work)
  return 'problem' in verdict ? verdict.problem : undefined
}

describe('a blank', () => {
  it.each([
    ['def f():\n    return ...', 2, 1],
    ['x = "..."  # ...\nfor ... in ...:\n    pass', 2, 2],
    ['"""As, 2, ...,\n10"""\nif a ... b: # l\'écart ...\n    premiers....', 3, 2],
    ['def f(t: tuple[int, ...]):\n    lecture_... = t[...] + g(1, ...)', 2, 3],
    ['é = 1\nprint(f"{...}", [1, ...])', 2, 2],
    ['x = 1\ny = …', 2, 1],
  ])('is named with its line in %j', async (source, line, count) => {
    expect(await problemOf({ blanks: true }, source)).toMatchObject({
      code: 'blank',
      params: { count: String(count) },
      trace: [{ file: 'solution.py', line }],
    })
  })

  it('is not an ellipsis that Python wants', async () => {
    const source = `from typing import *
Ligne = tuple[int, ...]
def f(g: Callable[..., int]) -> "..." and Tuple[int, ...]: return Ellipsis
class Forme(Protocol):
    def aire(self): ...
@overload
def h(x: int = ...): ...
`
    expect(await problemOf({ blanks: true }, source)).toBeUndefined()
  })

  it('is a stub like any other without the rule', async () => {
    expect(await problemOf({}, 'def f(): ...')).toBeUndefined()
  })

  it('stops an execution, and lets another function be tried', async () => {
    const suite = { ...emptySuite('python'), rules: { blanks: true } }
    const work = workOf('def f(): return 1\ndef g(): return ...')
    expect(await runner.evaluate(suite, work, 'f()')).toMatchObject({ value: { text: '1' } })
    const execution = await runner.execute(suite, work)
    expect(execution.status === 'failed' && problemText(execution.problem)).toMatch(
      /^Ligne 2 de solution.py\s: il reste un trou/,
    )
  })
})

describe('what is forbidden', () => {
  const rules = { forbidden: ['max', 'sqrt', 'random.shuffle', '.sort', '.count', 'import re', 'while'] }

  it.each([
    ['def f(t):\n    return max(t)', 'max', 2],
    ['def f(t):\n    max = 0\ndef g(t):\n    return map(max, t)', 'max', 4],
    ['t = [1]\nmax = max(t)', 'max', 2],
    ['def f(t):\n    return max(t)\nmax = f([1])', 'max', 2],
    ['def f(t,\n      max=max): pass', 'max', 2],
    ['class A:\n    max = 1\n    def f(self): return max', 'max', 3],
    ['[max for max in "a"]\nx = max', 'max', 2],
    ['import builtins as b\nb.max([1])', 'max', 2],
    ['x = 1\n__builtins__.max([1])', 'max', 2],
    ['import math\nmath.sqrt(2)', 'sqrt', 2],
    ['from math import (pi,\n    sqrt as racine)', 'sqrt', 2],
    ['x = 1\nfrom lib.calcul import sqrt', 'sqrt', 2],
    ['from random import *\nshuffle([])', 'random.shuffle', 2],
    ['def sort(t):\n    t.sort()', '.sort', 2],
    ['class A:\n    def sort(self):\n        self.items.sort()', '.sort', 3],
    ['t = []\ngetattr(t, "sort")()', '.sort', 2],
    ['def f():\n    import os, re as r', 'import re', 2],
    ['from re._parser import parse', 'import re', 1],
    ['x = 1\n__import__("re")', 'import re', 2],
    ['x = 1\nwhile x: break', 'while', 2],
  ])('is found in %j', async (source, name, line) => {
    expect(await problemOf(rules, source)).toMatchObject({
      code: 'forbidden',
      params: { name },
      trace: [{ line }],
    })
  })

  it('is not what the learner names alike', async () => {
    const source = `import reprlib, outils  # max(t), import re
from outils import sqrt
def f(t, sort="t.sort()"):
    max = t[0]
    def g():
        nonlocal max
        max += 1
        return [max for _ in t]
    return g(max=max), outils.max(t), outils.sort(t), sqrt(2), t.max
for x in [1, 2]:
    if x == 1 or x > max:
        max = x
print(max)
class Tas:
    def __init__(self):
        self.count = 0
        self.sort()
    def sort(self):
        return self.count
tas = Tas()
tas.sort()
`
    const outils = 'def max(t): return t and max(t[1:])\ndef sqrt(x): pass\ndef sort(t): pass'
    expect(await problemOf(rules, { 'solution.py': source, 'outils.py': outils })).toBeUndefined()
  })

  it('is named with its file and line, and may still be executed', async () => {
    const work = { 'solution.py': 'import outils', 'outils.py': '\n[].sort()' }
    expect(problemText((await problemOf(rules, work))!)).toMatch(
      /^Ligne 2 de outils.py\s: la méthode «\ssort\s» est interdite/,
    )
    expect(await runner.execute(suiteWith(rules), work)).toMatchObject({ status: 'ended' })
  })
})

describe('top-level asserts', () => {
  const visible = `"""Une pile."""
from solution import *
pile = []
empiler(pile, 1)
# points: 2
assert pile == [1]
empiler(pile, 2)
assert pile == [1, 2], "dans l’ordre"
test_1 = len(pile)
assert test_1 == 2
if __name__ == "__main__":
    assert test_1 == 2
    for n in pile:
        assert n > 0
print("Bravo")
`
  const hidden =
    'import solution\n# hint: Pense au vide.\n# points: 0,5\nassert solution.empiler([], 70701) is None'
  const right = workOf('def empiler(pile, x):\n    pile.append(x)')
  const suite = runner
    .collect(sourcesOf(visible, hidden), right)
    .then((collection: any) => collection.suite as Suite)

  it('are one test each, with the statements before them', async () => {
    expect((await suite).visible.tests.map(({ title, lines, points }) => [title, lines, points])).toEqual([
      ['pile == [1]', [3, 6], 2],
      ['pile == [1, 2]', [7, 8], undefined],
      ['test_1 == 2', [9, 10], undefined],
      ['test_1 == 2 (2)', [12, 12], undefined],
      ['n > 0', [13, 14], undefined],
    ])
    expect((await runner.run(await suite, right, { grading: true })).status).toBe('passed')
  })

  it('go on after one that fails, which shows its values', async () => {
    const { tests } = await runner.run(await suite, workOf('def empiler(pile, x):\n    pile.insert(0, x)'), {
      grading: true,
    })
    expect(tests.map(({ status }) => status)).toEqual([
      'passed',
      'failed',
      'passed',
      'passed',
      'passed',
      'not-run',
    ])
    expect(tests[1]!.problem).toMatchObject({
      received: { items: [{ text: '2' }, { text: '1' }] },
      trace: [{ line: 8 }],
    })
  })

  it('keep their text to themselves in a hidden stage', async () => {
    const { tests } = await runner.run(
      await suite,
      workOf('def empiler(pile, x):\n    pile.append(x)\n    return 1'),
    )
    expect(tests.at(-1)).toMatchObject({ title: 'assert · cas 1/1', hint: 'Pense au vide.' })
    expect((await suite).hidden!.tests[0]!.points).toBe(0.5)
  })

  it('are stepped through', async () => {
    const { steps } = await runner.trace(await suite, right, 1)
    expect(steps.filter(({ file }) => file === 'test_visible.py').map(({ lines }) => lines[0])).toEqual([
      7, 8,
    ])
  })

  it('are no tests in a file that has test functions, which take points too', async () => {
    const source = `assert True
# points: 3
# hint: Au-dessus.
def test_a(): pass
def test_b():
    """Titre

    points: 1.5
    points : une liste de couples.
    """
`
    const { suite } = (await runner.collect(sourcesOf(source), right)) as any
    expect(suite.visible.tests).toMatchObject([
      { title: 'test_a', points: 3, hint: 'Au-dessus.' },
      { title: 'Titre', points: 1.5, hint: 'points : une liste de couples.' },
    ])
  })
})
