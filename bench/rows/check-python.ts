import { pythonWithPytest } from '../../tests/runner/real-pytest'
import { measureCheck } from '../check'
import { inScratch } from '../command'
import { runPytest } from '../peers/pytest'
import type { Row } from '../row'

export const rows: Row[] = [
  {
    name: 'check-py',
    unit: 'ms',
    target: 4,
    measure() {
      const python = pythonWithPytest()
      return inScratch((root) => measureCheck('python', root, (folder) => runPytest(python, folder)))
    },
  },
]
