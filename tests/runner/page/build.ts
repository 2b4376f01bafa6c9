import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { fingerprint } from '../../../scripts/fingerprint'

const builds = resolve('.etabli/runner-page')
const sources = ['tests/runner/page', 'app', 'runner', 'dist/runner']

/** This folder's page, built for production. Every test file shares it, until its sources change. */
export async function builtPage(): Promise<string> {
  const name = await fingerprint(sources)
  const folder = join(builds, name)
  if (existsSync(folder)) return folder

  await mkdir(builds, { recursive: true })
  for (const other of await readdir(builds))
    if (!other.startsWith(name)) await rm(join(builds, other), { recursive: true, force: true })
  const outDir = await mkdtemp(`${folder}-`)
  const { build } = await import('vite')
  await build({
    configFile: false,
    root: import.meta.dirname,
    base: './',
    logLevel: 'error',
    worker: { format: 'es' },
    build: { outDir, emptyOutDir: false, reportCompressedSize: false, assetsInlineLimit: 0 },
  })
  // Another test file may have built the same page meanwhile.
  await rename(outDir, folder).catch(() => rm(outDir, { recursive: true }))
  return folder
}
