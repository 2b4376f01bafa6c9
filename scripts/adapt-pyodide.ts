// Pyodide's script readies 8,500 symbols for compiled packages, OpenGL, SDL and a bridge to JavaScript. None of that
// is ever used here, and it is most of what each realm would parse and run. Pyodide's version is pinned.
import { readFile } from 'node:fs/promises'
import { minifySync } from 'vite'
import { edited } from './edited'
import { withExports } from './edit-wasm'

/** Imports that only JavaScript's objects, `ctypes` or a compiled package would reach. */
const bridge = /^_*(Js|js2python|python2js|pyproxy|jslib|ffi_|dl(open|sym))|_dlopen_|^pyodide_js_init$/

/** Leaves the interpreter the functions that it calls, and none of those that it only takes the address of. */
function withoutUncalled(script: string, wasm: Uint8Array<ArrayBuffer>): string {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm))
  const called = new Set(imports.filter(({ module }) => module !== 'GOT.func').map(({ name }) => name))
  function keep(entry: string): string[] {
    const name = entry.split(':')[0]!
    return called.has(name) ? [bridge.test(name) ? `${name}:abort` : entry] : []
  }
  return edited(script, [
    [/(?<=var wasmImports=\{)[\w:,]+/, (entries) => entries.split(',').flatMap(keep).join()],
    [/mergeLibSymbols\(wasmExports,"main"\);.*?(?=wasmExports=applySignatureConversions)/, ''],
    ['updateGOT(origExports);', ''],
    ['LDSO.init();loadDylibs();', ''],
    ['resolveGlobalSymbol("main").sym', 'wasmExports["__main_argc_argv"]'],
    // One function is ever added to the table, and this would first make an object of each of the others.
    ['updateTableMap(0,wasmTable.length)', ''],
    ['pyodide_js_init();', ''],
    // Sets up OpenGL and SDL.
    [/for\(let i=0;i<32;\+\+i\)tempFixedLengthArray.*?queueNewAudioData\?\.\(\)\);/, ''],
    [/\b\w+\.sig="\w+";/g, ';'],
    // A direct `eval` could name any variable, which would keep them all.
    [/\beval\(/g, 'abort('],
  ])
}

/** Keeps the properties of the module, and the symbols of the wasm, that are read somewhere. */
function withoutUnread(script: string, realm: string): string {
  const property = /Module\["([\w$]+)"\]=\1;/g
  const symbol = /\b(\w+)=Module\["\1"\]=(wasmExports\["\w+"\](?:\.value>>>0)?)[;}]/g
  const rest = script.replace(property, '').replace(symbol, '')
  const properties = new Set([...rest.match(/(?<=Module\.|Module\[")[\w$]+/g)!, ...realm.match(/\w+/g)!])
  const variables = new Set(rest.replace(/var _set_method_docstring,[\w,]+/, '').match(/\w+/g))
  return edited(script, [
    [property, (found, name) => (properties.has(name!) ? found : '')],
    [symbol, (found, name) => (properties.has(name!) || variables.has(name!) ? found : found.slice(-1))],
  ])
}

export async function adaptPyodide(): Promise<{ script: string; wasm: Uint8Array }> {
  const original = await readFile('node_modules/pyodide/pyodide.asm.mjs', 'utf8')
  const wasm = await readFile('node_modules/pyodide/pyodide.asm.wasm')
  const realm = await readFile('runner/python/realm/pyodide.d.ts', 'utf8')
  const script = withoutUnread(withoutUncalled(original, wasm), realm)
  return {
    // Unlike esbuild, this drops what is unused inside a function, and the whole script is one.
    script: minifySync('pyodide.mjs', script, { module: true, mangle: false }).code,
    wasm: withExports(wasm, new Set(script.match(/(?<=wasmExports(?:\["|\.))\w+/g))),
  }
}
