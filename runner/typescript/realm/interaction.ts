import { refuse, unsupported } from './refusal'

/** Gives a clear failure to the calls that would hang, end the realm or reach for the network. */
export function refuseInteraction(): void {
  const replacements = {
    prompt: () => refuse('input', { name: 'prompt' }),
    confirm: () => refuse('input', { name: 'confirm' }),
    alert: unsupported('alert'),
    close: () => refuse('exit', { name: 'close' }),
    // Rejects as a blocked request would, so that code and tests can handle it as usual.
    fetch: () => Promise.reject(new TypeError('fetch failed: the sandbox has no network')),
  }
  for (const [name, value] of Object.entries(replacements)) {
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true })
  }
}
