import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'

async function filesUnder(path: string): Promise<string[]> {
  if (!existsSync(path)) return []
  if (path.includes('.')) return [path]
  const entries = await readdir(path, { recursive: true, withFileTypes: true })
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name))
}

/** Changes with these files and folders, tests aside, and with the installed libraries. */
export async function fingerprint(sources: string[]): Promise<string> {
  const files = (await Promise.all([...sources, 'package-lock.json'].map(filesUnder))).flat().toSorted()
  const hash = createHash('sha256')
  for (const file of files) {
    if (!/\.test\.tsx?$|__pycache__|\.ruff_cache|[\\/]fixtures[\\/]/.test(file))
      hash.update(file).update(await readFile(file))
  }
  return hash.digest('hex')
}
