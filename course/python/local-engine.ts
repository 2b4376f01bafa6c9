import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Engine } from '../../runner/engine'
import { createPythonEngine } from '../../runner/python/engine'
import { digest, readCache, writeCache } from '../cache'

const require = createRequire(import.meta.url)

function read(specifier: string): Buffer<ArrayBuffer> {
  return readFileSync(require.resolve(specifier))
}

export function createLocalPythonEngine(trusted: boolean): Engine {
  const realmScript = read('#built/runner/python-realm.js')
  // The script holds the harness and Pyodide's own glue, which changes with each of its builds.
  const key = ['python-snapshot', digest(realmScript), digest(read('pyodide/package.json'))]
  return createPythonEngine({
    files: async () => ({
      realmScript,
      wasm: read('pyodide/pyodide.asm.wasm'),
      library: read('pyodide/python_stdlib.zip'),
    }),
    snapshots: {
      read: async () => readCache(key) as Buffer<ArrayBuffer> | undefined,
      write: async (snapshot) => writeCache(key, snapshot),
    },
    precompile: trusted,
    recycle: trusted,
  })
}
