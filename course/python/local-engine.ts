import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Engine } from '../../runner/engine'
import { createPythonEngine, type PythonFiles } from '../../runner/python/engine'

const require = createRequire(import.meta.url)

function read(specifier: string): Buffer<ArrayBuffer> {
  return readFileSync(require.resolve(specifier))
}

export function localPythonFiles(): PythonFiles {
  return {
    realmScript: read('#built/runner/python-realm.js'),
    wasm: read('pyodide/pyodide.asm.wasm'),
    library: read('pyodide/python_stdlib.zip'),
  }
}

export function createLocalPythonEngine(trusted: boolean): Engine {
  return createPythonEngine({
    files: async () => localPythonFiles(),
    // It depends on no course, so the build makes it: see scripts/python-snapshot.ts.
    snapshots: { read: async () => read('#built/runner/python-snapshot.bin') },
    precompile: trusted,
    recycle: trusted,
  })
}
