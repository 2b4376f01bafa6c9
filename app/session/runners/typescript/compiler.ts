import { wrap } from 'comlink'
import { limits } from '../../../../runner/limits'
import { type Compilation, type Compile, tooComplex } from '../../../../runner/typescript/compile'
import { compilerModule } from './compiler-module'
import type { WorkerApi } from './compiler-worker'

export interface Compiler {
  compile: Compile
  dispose(): void
}

/** V8 and Safari, then Firefox. */
const stackOverflow = /call stack size|too much recursion/

/** Takes one compilation at a time, which rejects however the worker fails: esbuild itself would stay silent. */
function startWorker(): Compiler {
  const worker = new Worker(new URL('./compiler-worker.ts', import.meta.url), { type: 'module' })
  const api = wrap<WorkerApi>(worker)
  const started = compilerModule().then((module) => api.start(module))
  let fail: (error: Error) => void
  worker.addEventListener('error', ({ message }) => fail(new Error(message ?? 'The compiler did not load')))

  async function compile(path: string, source: string): Promise<Compilation> {
    await started
    const budget = setTimeout(() => fail(new Error('The compiler stopped')), limits.compileSeconds * 1000)
    return api.compile(path, source).finally(() => clearTimeout(budget))
  }

  return {
    compile: (path, source) =>
      new Promise((resolve, reject) => compile(path, source).then(resolve, (fail = reject))),
    dispose() {
      worker.terminate()
      fail(new Error('The compiler was stopped'))
    },
  }
}

/** esbuild in a worker, which starts on demand, and again after a failure: one leaves esbuild unusable. */
export function createCompiler(): Compiler {
  let worker: Compiler | undefined
  let queue: Promise<unknown> = Promise.resolve()
  let disposed = false

  async function compile(path: string, source: string): Promise<Compilation> {
    if (disposed) throw new Error('The compiler was stopped')
    const current = (worker ??= startWorker())
    try {
      return await current.compile(path, source)
    } catch (error) {
      current.dispose()
      worker = undefined
      if (stackOverflow.test(String(error))) return tooComplex(path)
      throw error
    }
  }

  return {
    compile(path, source) {
      // In turn, so that a failure is charged to the source that caused it.
      const turn = queue.then(() => compile(path, source))
      queue = turn.catch(() => {})
      return turn
    },
    dispose() {
      disposed = true
      worker?.dispose()
    },
  }
}
