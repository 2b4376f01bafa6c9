// Entry point of the worker that keeps esbuild warm.
import { expose } from 'comlink'
import { initialize, transform } from 'esbuild-wasm/esm/browser.js'
import { type Compilation, compileWith } from '../../../runner/typescript/compile'

const compiler = {
  start: (wasmURL: string): Promise<void> => initialize({ wasmURL, worker: false }),
  compile: (path: string, source: string): Promise<Compilation> => compileWith(transform, path, source),
}

export type Compiler = typeof compiler

expose(compiler)
