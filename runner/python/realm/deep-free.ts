// Freeing a linked list frees each node from within the one before. CPython breaks that recursion when its C stack runs
// low, but here the calls use the engine's own stack, which CPython cannot see and which overflows near 2,000 nodes.
// So each of these calls is made to take C stack too, and CPython's own guard steps in within 256 of them.
import type { PythonModule } from 'pyodide/pyodide.asm.mjs'
import chargedCall from './charged-call.wat'
import { runStatement } from './interpreter'

const stackBytes = 1024 * 1024
/** Well under the 16 kB that CPython keeps in hand, which a `__del__` may need. */
const bytesPerCall = 4096
/** `Py_tp_dealloc` */
const freeingSlot = 52

/** Writes the address of each type that can hold other objects. */
const listContainers = `
kinds = [object]
for kind in kinds:
    kinds += (child for child in type.__subclasses__(kind) if child.__base__ is kind)
with open("/containers.json", "w") as file:
    print([id(kind) for kind in kinds if kind.__flags__ & 1 << 14], file=file)
`

/** The limit lives in Python's memory, so it is set once, before the snapshot. */
export function narrowStack(python: PythonModule): void {
  const start = python._emscripten_stack_get_base() - stackBytes
  if (python._PyUnstable_ThreadState_SetStackProtection(python._PyThreadState_Get(), start, stackBytes) !== 0)
    throw new Error('Python refused its stack')
}

/** The indexes, in the table of functions, of those that free a container. */
export function freeingFunctions(python: PythonModule): number[] {
  runStatement(python, `exec(${JSON.stringify(listContainers)}, {})`)
  const types: number[] = JSON.parse(python.FS.readFile('/containers.json', { encoding: 'utf8' }))
  return [...new Set(types.map((type) => python._PyType_GetSlot(type, freeingSlot)))]
}

/** The table is no part of Python's memory, so this is done in each interpreter. */
export function chargeFreeing(python: PythonModule, indexes: Iterable<number>): void {
  const module = new WebAssembly.Module(chargedCall)
  for (const index of indexes) {
    const imports = { stack: python.___stack_pointer, bytes: bytesPerCall, free: python.wasmTable.get(index) }
    python.wasmTable.set(index, new WebAssembly.Instance(module, { python: imports }).exports.free)
  }
}
