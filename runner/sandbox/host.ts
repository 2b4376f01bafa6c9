import type { AssetKind, HostCommand, HostEvent, RealmRecipe, RealmStart } from './protocol'
import { release } from './release'

/** The bundled worker-start.ts. scripts/bundle-realms.ts defines it. */
declare const WORKER_START: string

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
  workerType: WorkerType,
): (command: HostCommand, port?: MessagePort) => void {
  const workerUrl = URL.createObjectURL(new Blob([WORKER_START], { type: 'text/javascript' }))
  const assets = new Map<string, unknown>()
  const workers = new Map<number, Worker | undefined>()

  async function open(realm: number, recipe: RealmRecipe, port: MessagePort): Promise<void> {
    workers.set(realm, undefined)
    const start: RealmStart = { assets: {}, settings: recipe.settings }
    for (const name of recipe.assets ?? []) start.assets[name] = await assets.get(name)
    if (!workers.has(realm)) return
    const worker = new Worker(workerUrl, { type: workerType })
    workers.set(realm, worker)
    worker.addEventListener('error', (event) => {
      event.preventDefault()
      emit({ type: 'died', realm, reason: event.message ?? 'The worker did not load' })
    })
    // A copy that is handed over is made once. One that is posted is made twice.
    const copies: ArrayBuffer[] = []
    for (const [name, asset] of Object.entries(start.assets)) {
      if (asset instanceof Uint8Array) copies.push((start.assets[name] = asset.slice()).buffer)
    }
    worker.postMessage(assets.get(recipe.script))
    worker.postMessage(start, [port, ...copies])
  }

  return (command, port) => {
    if (command.type === 'asset') assets.set(command.name, prepare(command.kind, command.bytes))
    if (command.type === 'blob') assets.set(command.name, bytesOf(command.blob))
    if (command.type === 'ping') emit({ type: 'pong' })
    if (command.type === 'close') {
      workers.get(command.realm)?.terminate()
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
