import realmUrl from '#built/runner/typescript-realm.js?url'
import { type Remote, wrap } from 'comlink'
import wasmUrl from 'esbuild-wasm/esbuild.wasm?url'
import type { Engine } from '../../../runner/engine'
import { createTypeScriptEngine } from '../../../runner/typescript/engine'
import { download, untilLoaded } from '../download'
import type { Compiler } from './compiler-worker'

export function createEngine(): Engine {
  let worker: Worker | undefined

  const startCompiler = untilLoaded(async (): Promise<{ compiler: Remote<Compiler> }> => {
    worker?.terminate()
    const started = (worker = new Worker(new URL('./compiler-worker.ts', import.meta.url), {
      type: 'module',
    }))
    const compiler = wrap<Compiler>(started)
    await new Promise((resolve, reject) => {
      started.addEventListener('error', () => reject(new Error('The compiler did not load')))
      compiler.start(new URL(wasmUrl, location.href).href).then(resolve, reject)
    })
    return { compiler }
  })

  return createTypeScriptEngine({
    compile: async (path, source) => (await startCompiler()).compiler.compile(path, source),
    realmScript: untilLoaded(() => download(realmUrl)),
    rehearse: true,
    dispose: () => worker?.terminate(),
  })
}
