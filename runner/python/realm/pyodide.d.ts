// Pyodide's Emscripten module, as far as the realm uses it. None of this is public: Pyodide's version is pinned.
declare module 'pyodide/pyodide.asm.mjs' {
  export interface FileSystem {
    streams: (object | null)[]
    mkdirTree(path: string): void
    writeFile(path: string, data: string | Uint8Array, options?: { canOwn: boolean }): void
    readdir(path: string): string[]
    lstat(path: string): { mode: number }
    isDir(mode: number): boolean
    chmod(path: string, mode: number): void
    chdir(path: string): void
    rmdir(path: string): void
    unlink(path: string): void
    close(stream: object): void
    makedev(major: number, minor: number): number
    mkdev(path: string, device: number): void
    registerDevice(
      device: number,
      operations: { write(stream: object, heap: Int8Array, offset: number, length: number): number },
    ): void
  }

  export interface PythonModule {
    FS: FileSystem
    ENV: Record<string, string>
    HEAPU8: Uint8Array
    stackSave(): number
    stackRestore(pointer: number): void
    stringToUTF8OnStack(text: string): number
    _PyRun_SimpleString(source: number): number
    _emscripten_stack_get_base(): number
    _emscripten_stack_get_end(): number
    _sbrk(increment: number): number
  }

  export default function createModule(settings: object): Promise<PythonModule>
}
