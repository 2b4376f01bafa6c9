import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { hasPytest, pythonWithPytest } from '../runner/real-pytest'

test.skipIf(!hasPytest)('the scripted model’s own Python tests pass', () => {
  const args = ['-Bm', 'pytest', '-q', '-p', 'no:cacheprovider', import.meta.dirname]
  const { status, stdout } = spawnSync(pythonWithPytest(), args, { encoding: 'utf8' })
  expect(status, stdout).toBe(0)
})
