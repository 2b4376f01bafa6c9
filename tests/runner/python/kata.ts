import type { Files, SuiteSources } from '../../../runner/suite'

export function workOf(source: string): Files {
  return { 'solution.py': source }
}

export function sourcesOf(visible: string, hidden?: string, support: Files = {}, timeout = 10): SuiteSources {
  return {
    language: 'python',
    timeout,
    support,
    visible: { path: 'test_visible.py', files: { 'test_visible.py': visible } },
    hidden: hidden ? { path: 'test_hidden.py', files: { 'test_hidden.py': hidden } } : undefined,
  }
}

const visible = `from lib.bench import bench
from solution import double, pair

def test_one():
    assert double(1) == 2

def test_two():
    assert double(2) == 4

def test_pair(bench):
    assert pair(3) == {"values": [3, 3]}
`

const hidden = `import pytest
from solution import double

@pytest.mark.parametrize("given, wanted", [(70701, 141402), (80801, 161602)])
def test_large(given, wanted):
    """Large numbers

    Think of
    large numbers.
    """
    assert double(given) == wanted
`

export const kata = sourcesOf(visible, hidden, {
  '../../lib/bench.py': 'import pytest\n\n@pytest.fixture\ndef bench():\n    return 1\n',
  '../../lib/rates.py': 'RATE = 2\n',
  'rates.json': '{"rate": 2}',
})
export const rightDouble = 'def double(n):\n    return n * 2\n'
export const rightPair = 'def pair(n):\n    return {"values": [n, n]}\n'
export const right = rightDouble + rightPair

/** A solution whose `double` has this body, from its second line on. */
export function double(body: string): string {
  return `def double(n):\n${body.replace(/^/gm, '    ')}\n${rightPair}`
}
