import type { Job } from '../../run/events'
import { type Program, sourceFile } from '../program'

const tests = `from solution import double

def test_right():
    assert double({"a": 1}) == {"a": [1, 1]}

def test_wrong():
    assert double({"a": "é"}) == {}
`

const solution = `def double(table: dict[str, int]) -> dict:
    return {key: [value] * 2 for key, value in table.items()}
`

const program: Program = {
  files: [sourceFile('test_visible.py', tests, true)],
  work: [sourceFile('solution.py', solution)],
}

/** A first job pays for compiling the JavaScript and the wasm that it goes through. This one is nobody's. */
export const rehearsal: Job<Program> = { program, timeout: 5, outline: false }
