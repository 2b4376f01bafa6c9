import { rm } from 'node:fs/promises'
import { vitestRoot } from '../../tests/runner/real-vitest'
import { measureCheck } from '../check'
import { runVitest } from '../peers/vitest'
import type { Row } from '../row'

export const rows: Row[] = [
  {
    name: 'check-ts',
    unit: 'ms',
    target: 8,
    async measure() {
      const root = await vitestRoot()
      return measureCheck('typescript', root, runVitest).finally(() => rm(root, { recursive: true }))
    },
  },
]
