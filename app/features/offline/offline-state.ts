import { atom } from 'nanostores'
import type { LanguageId } from '../../../runner/language-ids'
import type { KeepAnswer, KeepRequest } from './messages'

export interface OfflineState {
  status: 'unsupported' | 'idle' | 'preparing' | 'ready' | 'failed'
  /** Those in which the whole course works without a network. */
  languages: LanguageId[]
  /** The site has changed since this page opened. */
  outdated: boolean
}

/** Browsers stop a service worker that hears nothing for half a minute, even in the middle of a download. */
const reminderMilliseconds = 20_000

/** Lets a first run, which may be waiting for the runner, have the processor to itself. */
const delayMilliseconds = 1000

const used = new Set<LanguageId>()
export const $offline = atom<OfflineState>({
  status: 'serviceWorker' in navigator ? 'idle' : 'unsupported',
  languages: [],
  outdated: false,
})
let firstVersion: string | undefined
/** Set once the course is known to be a published one: a preview keeps nothing. */
let script: string | undefined
let started = false

/** Not `serviceWorker.ready`, which may be that of another course higher up the path. */
async function activeWorker(url: string): Promise<ServiceWorker> {
  const registration = await navigator.serviceWorker.register(url)
  const worker = registration.installing ?? registration.waiting ?? registration.active
  while (worker && worker.state !== 'activated' && worker.state !== 'redundant')
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }))
  if (!registration.active) throw new Error('The service worker did not start')
  return registration.active
}

async function ask(url: string, request: KeepRequest): Promise<KeepAnswer> {
  let reminder: ReturnType<typeof setInterval> | undefined
  return new Promise<KeepAnswer>((resolve, reject) => {
    function send(): void {
      const { port1, port2 } = new MessageChannel()
      port1.addEventListener('message', ({ data }) => resolve(data))
      port1.start()
      activeWorker(url).then((worker) => worker.postMessage(request, [port2]), reject)
    }
    reminder = setInterval(send, reminderMilliseconds)
    send()
  }).finally(() => clearInterval(reminder))
}

function covers(languages: LanguageId[]): boolean {
  return [...used].every((language) => languages.includes(language))
}

/** Has the service worker fetch what it lacks of the published site. */
export async function keepCourse(): Promise<void> {
  if (!script) return
  if (!covers($offline.get().languages)) $offline.set({ ...$offline.get(), status: 'preparing' })
  const asked = [...used]
  const { kept } = await ask(script, { languages: asked }).catch((): KeepAnswer => ({}))
  // A language has been used since, and its own request will tell.
  if (asked.length < used.size) return
  firstVersion ??= kept?.version
  $offline.set({
    status: kept && covers(kept.languages) ? 'ready' : 'failed',
    languages: kept?.languages ?? [],
    outdated: kept !== undefined && kept.version !== firstVersion,
  })
}

export function allowKeeping(storageName: string): void {
  if ($offline.get().status !== 'unsupported')
    script = `service-worker.js?course=${encodeURIComponent(storageName)}`
}

function start(): void {
  if (!started) {
    addEventListener('online', keepCourse)
    document.addEventListener('visibilitychange', () => document.hidden || keepCourse())
  }
  started = true
  setTimeout(keepCourse, delayMilliseconds)
}

/** Call it once the language's runner has all that it needs: nothing is downloaded for later before that. */
export function keepLanguage(language: LanguageId): void {
  if (!script || used.has(language)) return
  used.add(language)
  start()
}

/** On a screen that waits for no runner: goes on with what an earlier visit began, if one did. */
export async function resumeKeeping(): Promise<void> {
  if (!script || started) return
  const registration = await navigator.serviceWorker.getRegistration().catch(() => undefined)
  if (registration?.scope === new URL('.', location.href).href) start()
}
