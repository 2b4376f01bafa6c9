// At each start Pyodide readies its 8,500 symbols for compiled packages, of which none is ever loaded here.
// That is over a third of its script. Its version is pinned.
import { readFile } from 'node:fs/promises'
import type { Plugin } from 'esbuild'

const binding = /\b(\w+)=Module\["\1"\]=wasmExports\["\w+"\](?:\.value>>>0)?;/g
const declarations = /(?<=var )_set_method_docstring,[\w,]+(?=;)/

function replaced(script: string, before: string | RegExp, after: (found: string) => string): string {
  const result = script.replace(before, after)
  if (result === script) throw new Error(`Pyodide changed: review ${before} in adapt-pyodide.ts`)
  return result
}

/** Keeps the variables of the symbols that the script, or the realm, names elsewhere. */
function withoutUnusedBindings(script: string, realm: string): string {
  const used = new Set(`${script.replace(binding, '').replace(declarations, '')} ${realm}`.match(/\w+/g))
  const bound = replaced(script, binding, (found) => (used.has(found.split('=')[0]!) ? found : ''))
  return replaced(bound, declarations, (names) => `${names.split(',').filter((name) => used.has(name))}`)
}

/** Code for an object that holds some of the module's exports. */
function exportsNamed(names: string): string {
  return `Object.fromEntries(${names}.filter(n=>n in wasmExports).map(n=>[n,wasmExports[n]]))`
}

export const adaptPyodide: Plugin = {
  name: 'adapt-pyodide',
  setup(bundler) {
    bundler.onLoad({ filter: /pyodide\.asm\.mjs$/ }, async ({ path }) => {
      const realm = await readFile('runner/python/realm/pyodide.d.ts', 'utf8')
      let script = withoutUnusedBindings(await readFile(path, 'utf8'), realm)
      const read = JSON.stringify([...new Set(script.match(/(?<=wasmExports(?:\["|\.))\w+/g))])
      const imported = exportsNamed('[...Object.keys(GOT),"main","__main_argc_argv"]')
      script = replaced(script, 'updateGOT(origExports);', () => '')
      script = replaced(script, 'mergeLibSymbols(wasmExports,', () => `mergeLibSymbols(${imported},`)
      script = replaced(script, 'Object.assign({},wasmExports)', () => exportsNamed(read))
      return { contents: script }
    })
  },
}
