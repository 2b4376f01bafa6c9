import type { LanguageId } from '../../../runner/language-ids'
import type { Runner } from '../../../runner/runner'
import type { Suite } from '../../../runner/suite'
import type { Verdict } from '../../../runner/verdict/verdict'

// Runs that nobody asked for have a sandbox of their own. An endless loop among them then costs a real run
// neither its turn, nor its spare realms, nor a rebuild.

interface Side {
  language: LanguageId
  runner: Runner
  queue: Promise<unknown>
  jobs: number
}

/** A run that is no longer wanted may still end by itself, which spares rebuilding the sandbox. */
const graceMilliseconds = 500
const idleMilliseconds = 120_000

let current: Side | undefined
let idle: ReturnType<typeof setTimeout> | undefined

function stop(): void {
  current?.runner.dispose()
  current = undefined
}

/** Leaves the processor to a real run. */
export function giveWay(): void {
  if (current?.jobs) stop()
}

async function carryOut(runner: Runner, suite: Suite, source: string, signal: AbortSignal): Promise<Verdict> {
  signal.throwIfAborted()
  // Start-up is never cut short, or steady typing would keep it from ending.
  await runner.warm(suite)
  signal.throwIfAborted()
  const late = new AbortController()
  signal.addEventListener('abort', () => setTimeout(() => late.abort(), graceMilliseconds), { once: true })
  const verdict = await runner.run(suite, source, { signal: late.signal })
  signal.throwIfAborted()
  return verdict
}

/** Rejects when `signal` aborts, or when a real run starts. */
export async function runAside(
  suite: Suite,
  source: string,
  storageName: string,
  signal: AbortSignal,
): Promise<Verdict> {
  const { createBrowserRunner } = await import('./browser-runner')
  signal.throwIfAborted()
  const { language } = suite
  if (current?.language !== language) stop()
  const side = (current ??= {
    language,
    runner: createBrowserRunner({ language, storageName, secondary: true }),
    queue: Promise.resolve(),
    jobs: 0,
  })
  clearTimeout(idle)
  side.jobs++
  const turn = side.queue.then(() => carryOut(side.runner, suite, source, signal))
  side.queue = turn.catch(() => {})
  try {
    return await turn
  } finally {
    if (--side.jobs === 0 && side === current) idle = setTimeout(stop, idleMilliseconds)
  }
}
