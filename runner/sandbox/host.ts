import type { AssetKind, HostCommand, HostEvent, RealmRecipe, RealmStart } from './protocol'
import { release } from './release'

interface Thread {
  /** Has it evaluate a realm's script, which then hears `start`. */
  begin(script: string, start: RealmStart, transfer: Transferable[]): void
  processorTime?(): Promise<number>
  stop(): void
}

export type StartThread = (onDeath: (reason: string) => void) => Thread

function prepare(kind: AssetKind, bytes: Uint8Array<ArrayBuffer>): unknown {
  if (kind === 'script') return new TextDecoder().decode(bytes)
  if (kind === 'bytes') return bytes
  return WebAssembly.compile(bytes).finally(() => release(bytes))
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer())
}

/** Runs inside a sandbox, where it starts and stops workers. It never runs a learner's code itself. */
export function createHost(
  emit: (event: HostEvent) => void,
  startThread: StartThread,
): (command: HostCommand, port?: MessagePort) => void {
  const assets = new Map<string, unknown>()
  const workers = new Map<number, Thread | undefined>()

  async function open(realm: number, recipe: RealmRecipe, port: MessagePort): Promise<void> {
    workers.set(realm, undefined)
    const start: RealmStart = { assets: {}, settings: recipe.settings }
    for (const name of recipe.assets ?? []) start.assets[name] = await assets.get(name)
    if (!workers.has(realm)) return
    const worker = startThread((reason) => emit({ type: 'died', realm, reason }))
    workers.set(realm, worker)
    // A copy that is handed over is made once. One that is posted is made twice.
    const copies: ArrayBuffer[] = []
    for (const [name, asset] of Object.entries(start.assets)) {
      if (asset instanceof Uint8Array) copies.push((start.assets[name] = asset.slice()).buffer)
    }
    worker.begin(assets.get(recipe.script) as string, start, [port, ...copies])
  }

  return (command, port) => {
    if (command.type === 'asset') assets.set(command.name, prepare(command.kind, command.bytes))
    if (command.type === 'blob') assets.set(command.name, bytesOf(command.blob))
    if (command.type === 'ping') emit({ type: 'pong' })
    if (command.type === 'clock') {
      const { realm } = command
      // It fails for a thread that has died, which is reported on its own.
      workers
        .get(realm)
        ?.processorTime?.()
        .then(
          (seconds) => emit({ type: 'clock', realm, seconds }),
          () => {},
        )
    }
    if (command.type === 'close') {
      workers.get(command.realm)?.stop()
      workers.delete(command.realm)
    }
    if (command.type === 'open' && port) {
      const { realm, recipe } = command
      open(realm, recipe, port).catch((error: unknown) =>
        emit({ type: 'died', realm, reason: String(error) }),
      )
    }
  }
}
