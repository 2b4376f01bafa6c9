import type { AssetKind, HostCommand, HostEvent, RealmRecipe } from './protocol'

interface Connection {
  /** A process does, and also says when it ends. A frame does neither. */
  countsProcessorTime: boolean
  post(command: HostCommand): void
  kill(): void
}

/** Starts a host, in a frame or a process. All that differs between the two sandboxes is behind this. */
export type Launcher = (onEvent: (event: HostEvent) => void, onExit: (reason: string) => void) => Connection

interface RealmListener {
  /** Untrusted. A realm that posts a `Uint8Array` is heard as one; anything else is JSON. */
  onMessage(message: unknown): void
  onDeath(reason: string): void
}

/** One worker. Messages sent before it is up wait for it. */
export interface Realm {
  send(message: unknown): void
  /** Replaces the listener. One that comes after the realm's death is told of it. */
  listen(listener: RealmListener): void
  /** Seconds so far, where the sandbox counts them. The answer never comes from a realm that has died. */
  processorTime?(): Promise<number>
  close(): void
}

export interface Sandbox {
  provide(name: string, kind: Exclude<AssetKind, 'bytes'>, bytes: Uint8Array<ArrayBuffer>): void
  provideBytes(name: string, bytes: Uint8Array<ArrayBuffer> | Blob): void
  open(recipe: RealmRecipe): Realm
  /** False once the host is dead. A crashed frame gives no other sign than this silence. */
  responds(): Promise<boolean>
  dispose(): void
}

/** Counted in beats, so that a page that was itself frozen does not take its own silence for the host's. */
const patience = { beats: 8, milliseconds: 250 }

interface RealmState {
  listener?: RealmListener
  death?: string
  clocks: ((seconds: number) => void)[]
}

export function startSandbox(launch: Launcher): Sandbox {
  const realms = new Map<number, RealmState>()
  const pings: ((alive: boolean) => void)[] = []
  let nextRealm = 0
  let heard = false
  let exit: string | undefined

  function bury(id: number, reason: string): void {
    const realm = realms.get(id)
    if (!realm || realm.death !== undefined) return
    realm.death = reason
    realm.listener?.onDeath(reason)
  }

  function end(reason: string): void {
    if (exit !== undefined) return
    exit = reason
    for (const realm of realms.keys()) connection.post({ type: 'close', realm })
    connection.kill()
    for (const id of realms.keys()) bury(id, reason)
    for (const answer of pings.splice(0)) answer(false)
  }

  const connection = launch((event) => {
    heard = true
    if (event.type === 'pong') for (const answer of pings.splice(0)) answer(true)
    else if (event.type === 'died') bury(event.realm, event.reason)
    else if (event.type === 'clock') realms.get(event.realm)?.clocks.shift()?.(event.seconds)
    else realms.get(event.realm)?.listener?.onMessage(event.bytes ?? event.message)
  }, end)

  function post(command: HostCommand): void {
    if (exit === undefined) connection.post(command)
  }

  return {
    provide: (name, kind, bytes) => post({ type: 'asset', name, kind, bytes }),
    provideBytes: (name, bytes) =>
      post(
        bytes instanceof Blob
          ? { type: 'blob', name, blob: bytes }
          : { type: 'asset', name, kind: 'bytes', bytes },
      ),
    open(recipe) {
      const id = nextRealm++
      const realm: RealmState = { death: exit, clocks: [] }
      realms.set(id, realm)
      post({ type: 'open', realm: id, recipe })
      const processorTime = (): Promise<number> =>
        new Promise((resolve) => {
          realm.clocks.push(resolve)
          post({ type: 'clock', realm: id })
        })
      return {
        ...(connection.countsProcessorTime && { processorTime }),
        send: (message) => post({ type: 'send', realm: id, message }),
        listen(listener) {
          realm.listener = listener
          const { death } = realm
          if (death !== undefined) queueMicrotask(() => listener.onDeath(death))
        },
        close() {
          if (realms.delete(id)) post({ type: 'close', realm: id })
        },
      }
    },
    responds() {
      // A host that was never heard is still starting, which has its own budget. A silent process is only busy.
      if (exit !== undefined || !heard || connection.countsProcessorTime)
        return Promise.resolve(exit === undefined)
      return new Promise((resolve) => {
        let beats = 0
        const timer = setInterval(
          () => ++beats === patience.beats && end('The sandbox stopped answering'),
          patience.milliseconds,
        )
        pings.push((alive) => {
          clearInterval(timer)
          resolve(alive)
        })
        post({ type: 'ping' })
      })
    },
    dispose: () => end('The sandbox was stopped'),
  }
}
