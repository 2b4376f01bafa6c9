// The host's own timers, taken before the realm replaces them.

type Handle = ReturnType<typeof setTimeout>
export type StartTimer = (callback: () => void, delay: number) => Handle

/** Deno loads its timers when one is first read, which is a tenth of a realm's start. Most runs need none. */
function onDemand<Name extends 'setTimeout' | 'setInterval' | 'clearTimeout'>(
  name: Name,
): () => (typeof globalThis)[Name] {
  const getter = Object.getOwnPropertyDescriptor(globalThis, name)?.get
  const loaded = getter ? undefined : globalThis[name]
  return () => loaded ?? getter!()
}

/** Reads a delay as browsers do. Deno would warn of a negative one, through the `process` that the realm hides. */
function starter(name: 'setTimeout' | 'setInterval'): StartTimer {
  const start = onDemand(name)
  return (callback, delay) => start()(callback, Math.max(0, delay | 0))
}

const clear = onDemand('clearTimeout')
const timeoutSignal = AbortSignal.timeout.bind(AbortSignal)

export const realTimers = {
  setTimeout: starter('setTimeout'),
  setInterval: starter('setInterval'),
  clearTimeout: (handle?: Handle): void => void (handle === undefined || clear()(handle)),
  now: performance.now.bind(performance),
}

/** A timer that needs none of those. It lasts as long as the signal that it returns is held. */
export function alarm(callback: () => void, delay: number): AbortSignal {
  const signal = timeoutSignal(Math.ceil(delay))
  signal.addEventListener('abort', callback)
  return signal
}
