// Entry point of a Python realm: a worker that makes the snapshot, or starts from it.
import '../../sandbox/hide-host'
import { linkToHost, type RealmLink } from '../../sandbox/realm-link'
import { release } from '../../sandbox/release'
import type { RealmRole } from '../program'
import {
  resetFiles,
  restoreSnapshot,
  runStatement,
  type Runtime,
  startInterpreter,
  takeSnapshot,
} from './interpreter'
import { rehearsal } from './rehearsal'
import { createServer } from './serve'

/** The .py files of runner/python, by path. scripts/bundle-realms.ts defines it. */
declare const PYTHON_SOURCES: Record<string, string>

/** A realm that someone is waiting for gets its job sooner than this, and skips the rehearsal. */
const idleMilliseconds = 100

async function makeSnapshot(link: RealmLink, runtime: Runtime): Promise<void> {
  const complaints: string[] = []
  const python = await startInterpreter(runtime, {
    initialize: true,
    printErr: (line) => complaints.push(line),
  })
  python.FS.mkdirTree('/runner/harness')
  for (const [path, source] of Object.entries(PYTHON_SOURCES)) python.FS.writeFile(`/runner/${path}`, source)
  if (!runStatement(python, 'exec(open("/runner/boot.py").read(), {})'))
    throw new Error(complaints.join('\n'))
  link.post(takeSnapshot(python))
}

async function main(): Promise<void> {
  const link = await linkToHost()
  const role = link.settings as RealmRole
  const assets = link.assets as unknown as Runtime & { snapshot: Uint8Array }
  if (role === 'snapshot') return makeSnapshot(link, assets)

  const python = await startInterpreter(assets, { initialize: false, printErr() {} })
  const serve = createServer(python)
  restoreSnapshot(python, assets.snapshot)

  function reset(): void {
    restoreSnapshot(python, assets.snapshot)
    resetFiles(python.FS, assets.library)
  }

  function rehearse(): void {
    serve(rehearsal, () => {})
    reset()
    release(assets.snapshot)
  }

  // A spare that waits holds no second copy of its memory.
  if (role === 'single-use') release(assets.snapshot)
  const idle = role === 'rehearsed' ? setTimeout(rehearse, idleMilliseconds) : undefined

  let used = false
  link.onMessage((request) => {
    // Deno loads its timers at their first use, which takes 6 ms.
    if (idle) clearTimeout(idle)
    if (used) return
    // Its owner closes it after the verdict: closing now would slow the next file's run.
    used = role !== 'reused'
    serve(request as object, link.post)
    if (!used) reset()
  })
  link.post({ type: 'ready' })
}

// Unlike a rejection, an error is heard by the host.
main().catch(reportError)
