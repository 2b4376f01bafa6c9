import type { Engine } from '../engine'
import { parseEvent } from './events'
import { limits } from '../limits'
import type { RealmRecipe } from '../sandbox/protocol'
import { type Launcher, type Realm, type Sandbox, startSandbox } from '../sandbox/sandbox'

interface Spare {
  realm: Realm
  ready: Promise<void>
  /** Ends the wait for `ready`, when the realm goes to a listener of its own. */
  release(): void
}

interface Stock {
  sandbox: Sandbox
  recipe: Promise<RealmRecipe>
  spares: Spare[]
  /** Used, and left to close until the next spares start: tearing a worker down would delay the verdict. */
  spent: Realm[]
}

export interface RealmPool {
  /** Starts realms until `count` wait, and resolves when they are ready. */
  fill(count: number): Promise<void>
  /** As `fill`, for nobody to wait on: the run that needs one of them reports a failure. */
  start(count: number): void
  /** A realm in which nothing has run. It may still be starting. */
  take(): Promise<{ realm: Realm; sandbox: Sandbox }>
  /** Closes the realms that are used, so that nothing of one run goes on during the next. */
  sweep(): void
  /** Throws the sandbox away. The next call starts another. */
  reset(): void
}

function openSpare(sandbox: Sandbox, recipe: RealmRecipe): Spare {
  const realm = sandbox.open(recipe)
  let release!: () => void
  const ready = new Promise<void>((resolve, reject) => {
    const budget = setTimeout(
      () => settle(new Error('The sandbox did not start')),
      limits.startSeconds * 1000,
    )
    function settle(error?: Error): void {
      clearTimeout(budget)
      if (error) reject(error)
      else resolve()
    }
    release = settle
    realm.listen({
      onMessage: (message) => parseEvent(message)?.type === 'ready' && settle(),
      onDeath: (reason) => settle(new Error(reason)),
    })
  })
  // Whoever takes a dead spare hears of its death then.
  ready.catch(() => {})
  return { realm, ready, release }
}

/** Keeps realms started ahead of time, in one sandbox that is rebuilt when it has to be. */
export function createRealmPool(engine: Engine, launch: Launcher): RealmPool {
  let current: Stock | undefined

  function reset(): void {
    current?.sandbox.dispose()
    current = undefined
  }

  function sweep(): void {
    for (const realm of current?.spent.splice(0) ?? []) realm.close()
  }

  async function stocked(count: number): Promise<Stock> {
    if (!current) {
      const sandbox = startSandbox(launch)
      current = { sandbox, recipe: engine.install(sandbox), spares: [], spent: [] }
    }
    const stock = current
    const recipe = await stock.recipe.catch((error: unknown) => {
      if (current === stock) reset()
      throw error
    })
    while (stock.spares.length < (engine.recycles ? Math.min(count, 1) : count)) {
      sweep()
      stock.spares.push(openSpare(stock.sandbox, recipe))
    }
    return stock
  }

  async function fill(count: number): Promise<void> {
    const { spares } = await stocked(count)
    await Promise.all(spares.map((spare) => spare.ready))
  }

  return {
    fill,
    start: (count) => void fill(count).catch(() => {}),
    async take() {
      const { sandbox, spares, spent } = await stocked(1)
      const { realm, release } = spares.shift()!
      release()
      // After a time-out or a crash, the caller throws the whole sandbox away.
      const shelve = (): void => {
        realm.listen({ onMessage() {}, onDeath() {} })
        if (engine.recycles) spares.unshift({ realm, ready: Promise.resolve(), release() {} })
        else spent.push(realm)
      }
      return { realm: { ...realm, close: shelve }, sandbox }
    },
    sweep,
    reset,
  }
}
