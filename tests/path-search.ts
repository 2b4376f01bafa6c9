import { existsSync, readdirSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The first of these programs on the PATH, else the first of `places` that exists. */
export function findProgram(names: string[], places: string[] = []): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return [...folders.flatMap((folder) => names.map((name) => join(folder, name))), ...places].find(existsSync)
}

/** PostgreSQL's `initdb`, which Debian keeps off the PATH. */
export function findPostgres(): string | undefined {
  const debian = '/usr/lib/postgresql'
  const versions = existsSync(debian) ? readdirSync(debian) : []
  return findProgram(
    ['initdb'],
    versions.map((version) => join(debian, version, 'bin/initdb')),
  )
}
