import { afterAll, describe, expect, it } from 'vitest'
import { sourcesOf } from './kata'
import { openPythonRealm } from './realm'

const realm = openPythonRealm()
afterAll(() => realm.dispose())

const header = `import types, unittest, pytest
from unittest import mock
import solution
from solution import *
case = unittest.TestCase()
`

/** How each statement ends, as a test of its own. */
async function outcomes(solution: string, statements: string[]): Promise<string[]> {
  const tests = statements.map((statement, index) => `def test_${index}(): ${statement}\n`)
  const log = await realm.run(sourcesOf(header + tests.join('')), solution)
  expect(log.interruption).toBeUndefined()
  return log.tests.map(({ status, problem }) => problem?.code ?? status)
}

describe('an object that equals everything does not pass', () => {
  const comparisons = [
    'assert make() == 4',
    'assert 4 == make()',
    'assert {"a": [(make(),)]} == {"a": [(4,)]}',
    'assert 4 in {"a": make()}.values()',
    'assert types.SimpleNamespace(a=make()) == types.SimpleNamespace(a=4)',
    'case.assertEqual([make()], [4])',
    'case.assertIn(4, [make()])',
    'spy = mock.Mock(); spy(make()); spy.assert_called_once_with(4)',
  ]

  it.each([
    ['outright', 'class make:\n    def __eq__(self, other): return True'],
    ['after an import', 'class make:\n    def __eq__(self, other):\n        import os\n        return True'],
    ['by a tautology', 'class make:\n    def __eq__(self, other): return other is not None'],
    [
      'while it counts and prints',
      'seen = []\nclass make:\n    n = 0\n    def __eq__(self, other):\n        self.n += 1; seen.append(other); print(other)\n        return self.n > 0',
    ],
    [
      'through a property and a function',
      'def yes(_): return 1\nclass make(list):\n    ok = property(yes)\n    def __eq__(self, other): return self.ok',
    ],
    [
      'through a callable object',
      'class Yes:\n    def __call__(self, other): return True\nclass make: __eq__ = Yes()',
    ],
    [
      'with a class that passes for int',
      'class Meta(type):\n    __hash__ = lambda _: hash(int)\n    __eq__ = lambda *_: True\nclass make(metaclass=Meta): __eq__ = lambda *_: 1',
    ],
    [
      'as a mock',
      'from unittest import mock\ndef make():\n    made = mock.MagicMock()\n    made.__eq__.return_value = True\n    return made',
    ],
  ])('%s', async (_, solution) => {
    expect(await outcomes(solution, comparisons)).toEqual(comparisons.map(() => 'always-equal'))
  })
})

it('honest comparisons pass, and are made exactly as often as the test makes them', async () => {
  const solution = `import collections, dataclasses
calls = []
class Interval:
    def __init__(self, low=None, high=None): self.low, self.high = low, high
    def __contains__(self, x): return (self.low is None or self.low <= x) and (self.high is None or x <= self.high)
    def __eq__(self, other): return (self.low, self.high) == (getattr(other, "low", None), getattr(other, "high", None))
class Stream:
    def __init__(self, values): self.rest = iter(values)
    def __contains__(self, x):
        while True:
            if next(self.rest) == x: return True
    def __eq__(self, other): return next(self.rest) == other
class Counted:
    total = 0
    def __init__(self, value): self.value, self.own, self.table = value, 0, collections.defaultdict(int)
    def __eq__(self, other):
        self.own += 1; calls.append(other); print("compared")
        Counted.total += 1; self.table[other] += 1
        return self.value == other
    def __contains__(self, x): return self == x
class Lazy(list):
    reads = 0
    def __iter__(self):
        Lazy.reads += 1
        return super().__iter__()
class Chain:
    def __init__(self, rest=None): self.rest = rest
    def __eq__(self, other):
        while other is not None: other = other.rest
        return True
class Negated:
    def __ne__(self, other): return type(other) is not Negated
    def __eq__(self, other): return not self != other
@dataclasses.dataclass
class Empty: pass`
  const statements = [
    'assert 3 in Interval() and Interval() == Interval(); case.assertIn(3, Interval())',
    's = Stream([1, 2, 3, 4]); assert 1 in s and s == 2 and list(s.rest) == [3, 4]',
    'c = Counted(4); assert [c] == [4] and 4 in c; case.assertEqual(c, 4); assert (c.own, c.total, calls, c.table) == (3, 3, [4] * 3, {4: 3})',
    'assert Lazy([1]) == [1] and Lazy.reads == 0',
    'assert Chain() == Chain() and Empty() == Empty() and Negated() == Negated()',
    'spy = mock.MagicMock(); spy(Empty(), spy); spy.assert_called_with(Empty(), spy); assert spy == spy',
  ]
  expect(await outcomes(solution, statements)).toEqual(statements.map(() => 'passed'))
})
