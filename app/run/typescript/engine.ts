import realmUrl from '#built/runner/typescript-realm.js?url'
import { type Remote, wrap } from 'comlink'
import type { Engine } from '../../../runner/engine'
import type { Compile } from '../../../runner/typescript/compile'
import { createTypeScriptEngine } from '../../../runner/typescript/engine'
import type { BrowserRunnerOptions } from '../browser-runner'
import { download, untilLoaded } from '../download'
import { compilerModule } from './compiler-module'
import type { Compiler } from './compiler-worker'

/** The main engine's: a second compiler would cost seconds, and as much memory again. */
let mainCompile: Compile | undefined

export function createEngine({ secondary }: BrowserRunnerOptions): Engine {
  let worker: Worker | undefined

  const startCompiler = untilLoaded(async (): Promise<{ compiler: Remote<Compiler> }> => {
    worker?.terminate()
    const started = (worker = new Worker(new URL('./compiler-worker.ts', import.meta.url), {
      type: 'module',
    }))
    const compiler = wrap<Compiler>(started)
    await new Promise((resolve, reject) => {
      started.addEventListener('error', () => reject(new Error('The compiler did not load')))
      compilerModule()
        .then((module) => compiler.start(module))
        .then(resolve, reject)
    })
    return { compiler }
  })

  const compile: Compile = async (path, source) => (await startCompiler()).compiler.compile(path, source)
  if (!secondary) mainCompile = compile

  return createTypeScriptEngine({
    compile: secondary ? (path, source) => (mainCompile ?? compile)(path, source) : compile,
    realmScript: untilLoaded(() => download(realmUrl)),
    rehearse: !secondary,
    dispose() {
      if (mainCompile === compile) mainCompile = undefined
      worker?.terminate()
    },
  })
}
