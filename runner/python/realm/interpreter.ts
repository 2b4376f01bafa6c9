// CPython as Pyodide compiles it, started without `loadPyodide`. That function's work is the bridge between Python
// and JavaScript: leaving it out makes a start several times quicker, and leaves Python no `js` to import.
import createModule, { type FileSystem, type PythonModule } from 'pyodide/pyodide.asm.mjs'

export interface Runtime {
  wasm: WebAssembly.Module
  library: Uint8Array
}

const pageBytes = 65_536
/** Past this, Python raises `MemoryError`. */
const maximumBytes = 512 * 1024 * 1024
const initialBytes = 48 * 1024 * 1024

const environment = {
  HOME: '/tmp',
  // Every machine then orders sets alike.
  PYTHONHASHSEED: '0',
  PYTHONUTF8: '1',
  // Keeps the interpreter alive once `main` has returned.
  PYTHONINSPECT: '1',
}

export function installLibrary(files: FileSystem, library: Uint8Array): void {
  files.mkdirTree('/lib/python3.14/lib-dynload')
  files.mkdirTree('/tmp')
  files.writeFile('/lib/python314.zip', library, { canOwn: true })
}

/** With `initialize` false, Python is not started: a snapshot is to be restored. */
export function startInterpreter(
  { wasm, library }: Runtime,
  { initialize, printErr }: { initialize: boolean; printErr(line: string): void },
): Promise<PythonModule> {
  return new Promise((resolve, reject) => {
    createModule({
      API: { config: {}, runtimeEnv: {}, lockFilePromise: new Promise(() => {}) },
      noInitialRun: !initialize,
      wasmMemory: new WebAssembly.Memory({
        initial: initialBytes / pageBytes,
        maximum: maximumBytes / pageBytes,
      }),
      stdin: () => null,
      print() {},
      printErr,
      preRun: [
        ({ FS, ENV }: PythonModule): void => {
          installLibrary(FS, library)
          Object.assign(ENV, environment)
        },
      ],
      instantiateWasm(imports: { env: object }, receive: (...made: unknown[]) => void): void {
        Object.assign(imports.env, { Jsv_GetError_import: () => null, JsvError_Check: () => 0 })
        WebAssembly.instantiate(wasm, imports as WebAssembly.Imports)
          .then((instance) => receive(instance, wasm))
          .catch(reject)
      },
    }).then(resolve, reject)
  })
}

/** False when the statement raised. The stack is left as it was found, even when the interpreter is cut short. */
export function runStatement(python: PythonModule, statement: string): boolean {
  const stack = python.stackSave()
  try {
    return python._PyRun_SimpleString(python.stringToUTF8OnStack(statement)) === 0
  } finally {
    python.stackRestore(stack)
  }
}

/** Memory holds static data, then the C stack, then the heap. Between two statements the stack holds nothing. */
export function takeSnapshot(python: PythonModule): Uint8Array {
  const data = python.HEAPU8.subarray(0, python._emscripten_stack_get_end())
  const heap = python.HEAPU8.subarray(python._emscripten_stack_get_base(), python._sbrk(0))
  if (python.HEAPU8.length > initialBytes) throw new Error('The snapshot would not fit in a new interpreter')
  const snapshot = new Uint8Array(data.length + heap.length)
  snapshot.set(data)
  snapshot.set(heap, data.length)
  return snapshot
}

export function restoreSnapshot(python: PythonModule, snapshot: Uint8Array): void {
  const dataLength = python._emscripten_stack_get_end()
  python.HEAPU8.set(snapshot.subarray(0, dataLength))
  python.HEAPU8.set(snapshot.subarray(dataLength), python._emscripten_stack_get_base())
}

function remove(files: FileSystem, path: string): void {
  if (!files.isDir(files.lstat(path).mode)) return files.unlink(path)
  files.chmod(path, 0o777)
  for (const name of files.readdir(path)) if (name !== '.' && name !== '..') remove(files, `${path}/${name}`)
  files.rmdir(path)
}

/** Files live in JavaScript, where restoring a snapshot does not reach. */
export function resetFiles(files: FileSystem, library: Uint8Array): void {
  for (const stream of files.streams.slice(3)) if (stream) files.close(stream)
  files.chdir('/')
  for (const name of files.readdir('/'))
    if (!['.', '..', 'dev', 'proc'].includes(name)) remove(files, `/${name}`)
  installLibrary(files, library)
}
