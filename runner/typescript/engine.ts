import type { Engine } from '../engine'
import type { Problem } from '../verdict/problem'
import type { SuiteSources, TestFile } from '../suite'
import type { Compilation, Compile } from './compile'
import { buildGraph, type GraphInput } from './module-graph'
import type { PreparedModules } from './probes/typescript-probes'
import type { Program } from './program'
import { solutionPath } from './resolve-import'
import { locateProblem } from './source-positions'

export interface TypeScriptAssets {
  compile: Compile
  /** The bundled realm/main.ts. */
  realmScript(): Promise<Uint8Array<ArrayBuffer>>
  /** Has spare realms run dummy tests while they wait. It pays when they do wait, as they do for a learner. */
  rehearse: boolean
  dispose?(): void
}

/** Keeps each path's latest compilation, so that a run compiles the solution alone, and once. */
export function remembering(compile: Compile): Compile {
  const latest = new Map<string, { source: string; result: Promise<Compilation> }>()
  return (path, source) => {
    const known = latest.get(path)
    if (known?.source === source) return known.result
    const result = compile(path, source)
    latest.set(path, { source, result })
    result.catch(() => latest.get(path)?.result === result && latest.delete(path))
    return result
  }
}

function inputOf({ support }: SuiteSources, file: TestFile, source: string): GraphInput {
  return { entry: file.path, source, support, testFiles: file.files }
}

export function createTypeScriptEngine(assets: TypeScriptAssets): Engine {
  const compile = remembering(assets.compile)
  // Remembered apart, or warming would make the learner's own source be forgotten.
  const compileBlank = remembering(assets.compile)
  const compileAround: Compile = (path, source) =>
    (path === solutionPath ? compileBlank : compile)(path, source)

  async function prepare(
    sources: SuiteSources,
    file: TestFile,
    source: string,
  ): Promise<PreparedModules | { problem: Problem }> {
    const graph = await buildGraph(compile, inputOf(sources, file, source))
    if ('problem' in graph) return graph
    const files: Record<string, string> = { ...sources.support, ...file.files, [solutionPath]: source }
    const program: Program = {
      modules: graph.modules.map(({ path, code, links, ofTests }) => ({ path, code, links, ofTests })),
    }
    return {
      program,
      compiled: graph.modules.map((module) => module.compiled),
      locate: (problem) =>
        locateProblem(problem, (path) => {
          const module = graph.modules.find((candidate) => candidate.path === path)
          return module && { compiled: module.compiled, source: files[path] }
        }),
      async plan(outline) {
        // Only authors' tools plan: the page never downloads this.
        const { planTests } = await import('./test-plan')
        return planTests(file.path, files[file.path] ?? '', graph.modules[0]!.compiled, outline)
      },
    }
  }

  return {
    async install(sandbox) {
      sandbox.provide('typescript', 'script', await assets.realmScript())
      return { script: 'typescript', settings: { rehearse: assets.rehearse } }
    },
    async warm(sources) {
      for (const file of [sources.visible, sources.hidden])
        if (file) await buildGraph(compileAround, inputOf(sources, file, ''))
    },
    async prepare(sources, file, source, probe) {
      if (!probe) return prepare(sources, file, source)
      const { prepareProbe } = await import('./probes/typescript-probes')
      return prepareProbe(probe, file, source, (...changed) => prepare(sources, ...changed))
    },
    dispose: () => assets.dispose?.(),
  }
}
