// Entry point of the worker that keeps esbuild warm.
import { expose } from 'comlink'
import { initialize, transform } from 'esbuild-wasm/esm/browser.js'
import { type Compilation, compileWith, type SourceModule } from '../../../../runner/typescript/compile'

// esbuild hands itself each request through a timer with no delay, which browsers hold for up to 4 ms.
const startTimer = setTimeout.bind(globalThis)
Object.assign(globalThis, {
  setTimeout: (callback: () => void, delay?: number) =>
    delay === undefined ? queueMicrotask(callback) : startTimer(callback, delay),
})

const sample = `import { type A, b } from './b'
export interface C { d: string; e?: Record<string, number[]> }
export async function f(g: C, { h = 1, ...i }: A): Promise<unknown[]> {
  for (const j of g.e?.k ?? []) if (j > h && !b(i)) throw new Error(\`\${j}\`)
  return [await b(g)].map((l) => ({ l, m: 'n' }))
}`

/** Browsers optimize WebAssembly that has run for a while, and it then compiles twice as fast. A real request waits for one round at most. */
async function exercise(): Promise<void> {
  for (let round = 0; round < 150; round++) {
    await compileWith(transform, { path: 'sample.ts', source: sample, ofWork: false })
    await new Promise((resolve) => startTimer(resolve, 15))
  }
}

const api = {
  async start(wasmModule: WebAssembly.Module, rehearse: boolean): Promise<void> {
    await initialize({ wasmModule, worker: false })
    if (rehearse) startTimer(exercise, 1000)
  },
  compile: (module: SourceModule): Promise<Compilation> => compileWith(transform, module),
}

export type WorkerApi = typeof api

expose(api)
