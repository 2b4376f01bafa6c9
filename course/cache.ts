import { createHash, randomUUID } from 'node:crypto'
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { readdir, rm, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'

const keptDays = 30

export function digest(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex')
}

/** A reader sees the old content or the new, never part of one. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true })
  const draft = `${path}.${randomUUID()}.tmp`
  writeFileSync(draft, content)
  renameSync(draft, path)
}

function cacheFolder(): string {
  const { ETABLI_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env
  return ETABLI_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'etabli')
}

function entryPath(key: unknown[]): string {
  return join(cacheFolder(), 'entries', digest(JSON.stringify(key)))
}

/** `key` names everything that the content depends on, so that all of a user's courses can share one cache. */
export function readCache(key: unknown[]): Buffer | undefined {
  try {
    return readFileSync(entryPath(key))
  } catch {
    return undefined
  }
}

export function writeCache(key: unknown[], content: string | Uint8Array): void {
  try {
    writeWhole(entryPath(key), content)
  } catch {
    // A read-only home or a full disk only makes the next build slower.
  }
}

/** Drops old entries, at most once a day. */
export async function pruneCache(): Promise<void> {
  const day = 86_400_000
  const today = ['pruned', Math.floor(Date.now() / day)]
  if (readCache(today)) return
  writeCache(today, '')
  const folder = dirname(entryPath(today))
  for (const name of await readdir(folder).catch(() => [])) {
    const entry = await stat(join(folder, name)).catch(() => undefined)
    if (entry && entry.mtimeMs < Date.now() - keptDays * day) await rm(join(folder, name)).catch(() => {})
  }
}
