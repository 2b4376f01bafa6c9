import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The first of these programs on the PATH, else the first of `places` that exists. */
export function findProgram(names: string[], places: string[] = []): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return [...folders.flatMap((folder) => names.map((name) => join(folder, name))), ...places].find(existsSync)
}
