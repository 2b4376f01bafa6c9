import type { Site } from './probes/hooks'

/** What a TypeScript realm is given to run. */
export interface Program {
  /** The test file is the first. */
  modules: ProgramModule[]
  /** When modules are instrumented for a trace. */
  sites?: Site[]
}

export interface ProgramModule {
  path: string
  code: string
  /** For each specifier that it imports: the index of a module, or the harness's `vitest`. */
  links: Record<string, number | 'vitest'>
  /** It is neither the solution nor anything that the solution imports. */
  ofTests: boolean
}

/** A test's `describe` calls, outermost first, then its own, at their place in the compiled file. */
export interface OutlinedTest {
  skipped: boolean
  calls: { name: string; line: number; column: number }[]
}
