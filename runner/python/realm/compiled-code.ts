/**
 * Compiled code can write anywhere in the interpreter and evaluate JavaScript, so `admit` is asked about each library
 * that Python is about to load, and throws to refuse it. Emscripten's own small modules are no libraries.
 */
export function screenCompiledCode(admit: (library: Uint8Array) => void): void {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]: [Uint8Array<ArrayBuffer>]) {
      const module = new Module(bytes)
      if (Module.customSections(module, 'dylink.0').length > 0)
        admit(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength))
      return module
    },
  })
}
