import { execFile } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'

export const run = promisify(execFile)
export const etabliCommand = join(import.meta.dirname, '../dist/cli/main.js')

export async function inScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'etabli-bench-'))
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }))
}

/** Rejects unless the command exits with 0. `cache` is a folder of the benchmark's own; without one, the user's serves. */
export function etabli(cache: string | undefined, ...args: string[]): Promise<unknown> {
  return run(process.execPath, [etabliCommand, ...args], {
    env: { ...process.env, ...(cache && { ETABLI_CACHE: cache }) },
    maxBuffer: 1e8,
  })
}
