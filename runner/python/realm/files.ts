import type { FileSystem } from 'pyodide/pyodide.asm.mjs'

const systemFolders = ['/dev', '/proc']

function entriesOf(files: FileSystem, folder: string): string[] {
  const names = files.readdir(folder || '/').filter((name) => name !== '.' && name !== '..')
  return names.map((name) => `${folder}/${name}`).filter((path) => !systemFolders.includes(path))
}

export function installLibrary(files: FileSystem, library: Uint8Array): void {
  files.mkdirTree('/lib/python3.14/lib-dynload')
  files.mkdirTree('/tmp')
  files.writeFile('/lib/python314.zip', library, { canOwn: true })
}

function remove(files: FileSystem, path: string): void {
  if (!files.isDir(files.lstat(path).mode)) return files.unlink(path)
  files.chmod(path, 0o777)
  for (const entry of entriesOf(files, path)) remove(files, entry)
  files.rmdir(path)
}

/** Files live in JavaScript, where restoring a snapshot does not reach. */
export function resetFiles(files: FileSystem, library: Uint8Array): void {
  for (const stream of files.streams.slice(3)) if (stream) files.close(stream)
  files.chdir('/')
  for (const entry of entriesOf(files, '')) remove(files, entry)
  installLibrary(files, library)
}
