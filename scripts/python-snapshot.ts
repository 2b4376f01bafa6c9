import { readFile, writeFile } from 'node:fs/promises'
import { digest, readCache, writeCache } from '../course/system/cache'
import { localLauncher } from '../runner/node/local-runner'
import { localPythonFiles } from '../runner/node/python-engine'
import { provideFiles } from '../runner/python/engine'
import { makeSnapshot } from '../runner/python/snapshot'
import { startSandbox } from '../runner/sandbox/sandbox'

/** Boots Python once, in the process sandbox, so that no command has to. A browser makes a snapshot of its own. */
export async function buildPythonSnapshot(): Promise<void> {
  const files = localPythonFiles()
  // Most changes to runner/ leave the interpreter as it was. The lock file holds Pyodide's version and Deno's.
  const key = [
    'python-snapshot',
    ...[files.realmScript, files.sources, await readFile('package-lock.json')].map(digest),
  ]
  let snapshot: Uint8Array | undefined = readCache(key)
  if (!snapshot) {
    const sandbox = startSandbox(localLauncher())
    provideFiles(sandbox, files)
    snapshot = await makeSnapshot(sandbox, files.sources).finally(sandbox.dispose)
    writeCache(key, snapshot)
  }
  await writeFile('dist/runner/python-snapshot.bin', snapshot)
}
