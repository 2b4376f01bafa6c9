// Vitest's own code goes on only from a checkpoint: the solution has no microtask left, and the built-ins are sound.
// Nothing of the solution's can then run, until Vitest calls the next test or hook.
import { getHooks, type Suite } from '@vitest/runner'
import { DescribedError } from '../reporting/describe-error'
import { journal } from '../reporting/journal'
import { flushRejections } from '../time/late-errors'
import { checkBuiltInsAndHooks } from './built-ins'

type Callback = (...args: unknown[]) => unknown

const { apply, get } = Reflect

export async function checkpoint(): Promise<void> {
  // A decoy starts no microtask of the solution's, and must give no timer the chance to fire.
  if (!journal.inDecoy) await flushRejections()
  checkBuiltInsAndHooks()
}

/** Runs code that may call the solution. Neither what it returns nor what it throws reaches Vitest as it is. */
export async function apart(work: () => unknown): Promise<Callback | undefined> {
  try {
    const result = await work()
    // A hook's clean-up.
    return typeof result === 'function' ? () => apart(result as Callback) : undefined
  } catch (error) {
    throw error === journal.skip && error ? error : new DescribedError(error)
  } finally {
    await checkpoint()
  }
}

function setApart(callback: Callback): Callback {
  return (...args) => apart(() => apply(callback, undefined, args))
}

export function setHooksApart(suite: Suite): void {
  const hooks = getHooks(suite)
  for (const name of ['beforeAll', 'afterAll', 'beforeEach', 'afterEach'] as const) {
    // Vitest keeps a hook's time limit on the function.
    hooks[name] = (hooks[name] as Callback[]).map((hook) => Object.assign(setApart(hook), hook))
  }
}

/** Has a check come before each call to a function of Vitest's, or to one that is reached through it. */
export function checked<Api>(api: Api, adapt = (args: unknown[]): unknown[] => args): Api {
  if (typeof api !== 'function') return api
  const handler: ProxyHandler<Api & Function> = Object.create(null)
  // A proxy may not stand in for a constant, such as `it.fn`.
  handler.get = (_, key) => (key === 'fn' ? get(api, key) : checked(get(api, key), adapt))
  handler.apply = (_, self, args) => {
    checkBuiltInsAndHooks()
    return checked(apply(api, self, adapt(args)), adapt)
  }
  return new Proxy(api, handler)
}

/** For `describe`, whose callback follows its title. */
export function withBodyApart(args: unknown[]): unknown[] {
  for (let index = 1; index < args.length; index++) {
    if (typeof args[index] === 'function') args[index] = setApart(args[index] as Callback)
  }
  return args
}
