import type { AssetKind, HostCommand, HostEvent, RealmRecipe, RealmStart } from './protocol'

interface Hosted {
  worker?: Worker
  port: MessagePort
}

function prepare(kind: AssetKind, bytes: Uint8Array<ArrayBuffer>): unknown {
  if (kind === 'script') return URL.createObjectURL(new Blob([bytes], { type: 'text/javascript' }))
  return kind === 'wasm' ? WebAssembly.compile(bytes) : bytes
}

/** Runs inside a sandbox: starts its workers and relays their ports. It never runs a learner's code itself. */
export function createHost(
  emit: (event: HostEvent) => void,
  workerType: WorkerType,
): (command: HostCommand) => void {
  const assets = new Map<string, unknown>()
  const realms = new Map<number, Hosted>()

  async function open(realm: number, recipe: RealmRecipe): Promise<void> {
    const { port1, port2 } = new MessageChannel()
    const hosted: Hosted = { port: port1 }
    realms.set(realm, hosted)
    // Only the port is heard: what code posts on the worker's own channel goes nowhere.
    port1.addEventListener('message', ({ data }) =>
      emit({ type: 'message', realm, [data instanceof Uint8Array ? 'bytes' : 'message']: data }),
    )
    port1.start()

    const start: RealmStart = { assets: {}, settings: recipe.settings }
    for (const name of recipe.assets ?? []) start.assets[name] = await assets.get(name)
    if (!realms.has(realm)) return
    hosted.worker = new Worker(String(assets.get(recipe.script)), { type: workerType })
    hosted.worker.addEventListener('error', (event) => {
      event.preventDefault()
      emit({ type: 'died', realm, reason: event.message ?? 'The worker did not load' })
    })
    hosted.worker.postMessage(start, [port2])
  }

  function close(realm: number): void {
    const hosted = realms.get(realm)
    realms.delete(realm)
    hosted?.port.close()
    hosted?.worker?.terminate()
  }

  return (command) => {
    switch (command.type) {
      case 'asset':
        return void assets.set(command.name, prepare(command.kind, command.bytes))
      case 'open':
        return void open(command.realm, command.recipe).catch((error: unknown) =>
          emit({ type: 'died', realm: command.realm, reason: String(error) }),
        )
      case 'send':
        return realms.get(command.realm)?.port.postMessage(command.message)
      case 'close':
        return close(command.realm)
      case 'ping':
        return emit({ type: 'pong' })
    }
  }
}
