import { wrap } from 'comlink'
import { limits } from '../../../../runner/limits'
import {
  type Compilation,
  type Compile,
  type SourceModule,
  tooComplex,
} from '../../../../runner/typescript/compile'
import { compilerModule } from './compiler-module'
import type { WorkerApi } from './compiler-worker'

export interface Compiler {
  compile: Compile
  dispose(): void
}

/** V8 and Safari, then Firefox. */
const stackOverflow = /call stack size|too much recursion/

/** Takes one compilation at a time, which rejects however the worker fails: esbuild itself would stay silent. */
function startWorker(rehearse: boolean): Compiler {
  const worker = new Worker(new URL('./compiler-worker.ts', import.meta.url), { type: 'module' })
  const api = wrap<WorkerApi>(worker)
  const started = compilerModule().then((wasm) => api.start(wasm, rehearse))
  let fail: (error: Error) => void
  worker.addEventListener('error', ({ message }) => fail(new Error(message ?? 'The compiler did not load')))

  async function compile(module: SourceModule): Promise<Compilation> {
    await started
    const budget = setTimeout(() => fail(new Error('The compiler stopped')), limits.compileSeconds * 1000)
    return api.compile(module).finally(() => clearTimeout(budget))
  }

  return {
    compile: (module) => new Promise((resolve, reject) => compile(module).then(resolve, (fail = reject))),
    dispose() {
      worker.terminate()
      fail(new Error('The compiler was stopped'))
    },
  }
}

/** esbuild in a worker, which starts on demand, and again after a failure: one leaves esbuild unusable. */
export function createCompiler(rehearse: boolean): Compiler {
  let worker: Compiler | undefined
  let queue: Promise<unknown> = Promise.resolve()
  let disposed = false

  async function compile(module: SourceModule): Promise<Compilation> {
    if (disposed) throw new Error('The compiler was stopped')
    const current = (worker ??= startWorker(rehearse))
    try {
      return await current.compile(module)
    } catch (error) {
      current.dispose()
      worker = undefined
      if (stackOverflow.test(String(error))) return tooComplex(module.path)
      throw error
    }
  }

  return {
    compile(module) {
      // In turn, so that a failure is charged to the source that caused it.
      const turn = queue.then(() => compile(module))
      queue = turn.catch(() => {})
      return turn
    },
    dispose() {
      disposed = true
      worker?.dispose()
    },
  }
}
