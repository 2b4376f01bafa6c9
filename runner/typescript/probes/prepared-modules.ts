import type { Prepared } from '../../engine'
import type { Problem } from '../../verdict/problem'
import type { Files, TestFile } from '../../suite'
import type { CompiledModule } from '../compile'
import type { Program } from '../program'

export interface PreparedModules extends Prepared {
  program: Program
  /** In the program's order: the test file, the work's code, then the rest. */
  compiled: CompiledModule[]
}

export type Prepare = (file: TestFile, work: Files) => Promise<PreparedModules | { problem: Problem }>
