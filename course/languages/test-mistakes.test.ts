import { expect, test } from 'vitest'
import { languages } from './languages'
import { lineFinder } from '../text/lines'

function mistakenLines(language, source) {
  return languages[language]
    .testMistakes(source)
    .map(({ start }) => source.split('\n')[lineFinder(source)(start) - 1])
}

const marked = (source) => source.split('\n').filter((line) => line.endsWith('mistake'))

test('in Python, a test that would check nothing is found, and sound ones are left alone', () => {
  const source = `def test_a():
    double(1) == 2  # mistake
    ok = double(1) == 2
    assert (
        double(1) == 2
    )
    with pytest.raises(TypeError):
        Point() < 1
@pytest.mark.skip
def test_a():  # mistake
    verifier(1)
def verifier(n):
    assert n
def oublie():  # mistake
    assert double(1) == 2
def setup_function():
    assert True
class TestA:
    def test_a(self): pass
class TestB:
    def test_a(self): pass
    async def test_a(self): pass  # mistake
`
  expect(mistakenLines('python', source)).toEqual(marked(source))
})

test('in TypeScript, an expect without a matcher is found, and sound ones are left alone', () => {
  const source = `test('a', async () => {
  expect(double(1) === 2) // mistake
  expect(double(1)).not.toBeNull // mistake
  await expect(later()).resolves // mistake
  await expect(later()).resolves.toBe(2)
  expect(double(1)).to.be.ok
  expect.assertions(1)
})`
  expect(mistakenLines('typescript', source)).toEqual(marked(source))
})
