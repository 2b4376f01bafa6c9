import { expect, test } from 'vitest'
import { languages } from './languages'
import { lineFinder } from '../text/lines'

function slippedLines(language, source) {
  return languages[language]
    .testSlips(source)
    .map(({ start }) => source.split('\n')[lineFinder(source)(start) - 1])
}

const marked = (source) => source.split('\n').filter((line) => line.endsWith('slip'))

test('in Python, a test that would check nothing is found, and sound ones are left alone', () => {
  const source = `def test_a():
    double(1) == 2  # slip
    ok = double(1) == 2
    assert (
        double(1) == 2
    )
    with pytest.raises(TypeError):
        Point() < 1
@pytest.mark.skip
def test_a():  # slip
    verifier(1)
def verifier(n):
    assert n
def oublie():  # slip
    assert double(1) == 2
def setup_function():
    assert True
class TestA:
    def test_a(self): pass
class TestB:
    def test_a(self): pass
    async def test_a(self): pass  # slip
`
  expect(slippedLines('python', source)).toEqual(marked(source))
})

test('in TypeScript, an expect without a matcher is found, and sound ones are left alone', () => {
  const source = `test('a', async () => {
  expect(double(1) === 2) // slip
  expect(double(1)).not.toBeNull // slip
  await expect(later()).resolves // slip
  await expect(later()).resolves.toBe(2)
  expect(double(1)).to.be.ok
  expect.assertions(1)
})`
  expect(slippedLines('typescript', source)).toEqual(marked(source))
})
