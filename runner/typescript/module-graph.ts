import type { Problem } from '../verdict/problem'
import type { Files } from '../suite'
import type { Compile, CompiledModule } from './compile'
import type { ProgramModule } from './program'
import { resolveImport, solutionPath, sourcePath } from './resolve-import'
import { throughMap } from './source-positions'

export interface GraphModule extends ProgramModule {
  compiled: CompiledModule
}

export interface GraphInput {
  entry: string
  source: string
  /** All that the solution may import. */
  support: Files
  /** What only the tests may import. */
  testFiles: Files
}

/** Carries a problem out of the walk. */
class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message)
  }
}

function importRefusal(code: Problem['code'], module: GraphModule, specifier: string): Refusal {
  const line = module.compiled.imports.find((site) => site.specifier === specifier)?.line ?? 1
  const position = throughMap(module.compiled.map, { file: module.path, line, column: 1 })
  return new Refusal({ code, params: { specifier }, message: '', trace: position && [position] })
}

/** Compiles the test file, the solution, and all that they import from these files and from nowhere else. */
export async function buildGraph(
  compile: Compile,
  { entry, source, support, testFiles }: GraphInput,
): Promise<{ modules: GraphModule[] } | { problem: Problem }> {
  const files: Files = { ...support, ...testFiles, [solutionPath]: source }
  const paths = [entry, solutionPath]
  const modules: GraphModule[] = []

  async function add(path: string): Promise<GraphModule> {
    const result = await compile(path, files[sourcePath(path)] ?? '')
    if ('problem' in result) {
      const { problem, map } = result
      throw new Refusal(
        map ? { ...problem, trace: problem.trace?.flatMap((at) => throughMap(map, at) ?? []) } : problem,
      )
    }
    const module: GraphModule = {
      path,
      code: result.module.code,
      links: {},
      ofTests: true,
      compiled: result.module,
    }
    for (const { specifier } of result.module.imports) {
      const target = resolveImport(path, specifier, (candidate) => Object.hasOwn(files, candidate))
      if (target && !paths.includes(target)) paths.push(target)
      if (target) module.links[specifier] = paths.indexOf(target)
      else if (specifier === 'vitest') module.links[specifier] = 'vitest'
      else throw importRefusal('unknown-import', module, specifier)
    }
    return module
  }

  /** True when a module is, or leads to, something that belongs to the tests. */
  function reachesTests(link: number | 'vitest', seen: Set<number>): boolean {
    if (link === 'vitest') return true
    const module = modules[link]
    if (!module || module.path === solutionPath || seen.has(link)) return false
    seen.add(link)
    if (!Object.hasOwn(support, sourcePath(module.path))) return true
    return Object.values(module.links).some((next) => reachesTests(next, seen))
  }

  function markAsSolution(link: number | 'vitest'): void {
    const module = link === 'vitest' ? undefined : modules[link]
    if (!module?.ofTests) return
    module.ofTests = false
    Object.values(module.links).forEach(markAsSolution)
  }

  try {
    for (const path of paths) modules.push(await add(path))
    const solution = modules[1]!
    for (const [specifier, link] of Object.entries(solution.links)) {
      if (reachesTests(link, new Set())) throw importRefusal('forbidden-import', solution, specifier)
    }
    markAsSolution(1)
    return { modules }
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem }
    throw error
  }
}
