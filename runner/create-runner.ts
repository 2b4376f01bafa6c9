import { collect } from './run/collect'
import type { Engine } from './engine'
import { fileRunner, type RunFile } from './run/file-runner'
import { filePassed, judge, visibleResults } from './verdict/judge'
import { limits } from './limits'
import { createRealmPool } from './run/realm-pool'
import { evaluate, trace } from './probes/run-probe'
import type { Runner, RunOptions } from './runner'
import type { Launcher } from './sandbox/sandbox'
import type { Suite, SuiteSources } from './suite'
import type { Verdict } from './verdict/verdict'

/** Long enough for the verdict to be painted before new realms compete for the processor. */
const refillMilliseconds = 60

function realmsFor(sources: SuiteSources): number {
  return sources.hidden ? 2 : 1
}

async function run(runFile: RunFile, suite: Suite, source: string, options: RunOptions): Promise<Verdict> {
  const { reveal = false, grading } = options
  const { log: visible } = await runFile(suite.visible, source, { grading })
  if (!suite.hidden || !filePassed(suite.visible.tests, visible)) return judge(suite, { visible }, reveal)
  options.onVisible?.(visibleResults(suite.visible.tests, visible))
  const { log: hidden } = await runFile(suite.hidden, source, { grading })
  return judge(suite, { visible, hidden }, reveal)
}

export function createRunner(engine: Engine, launch: Launcher): Runner {
  const pool = createRealmPool(engine, launch)
  const disposal = new AbortController()
  let queue: Promise<unknown> = Promise.resolve()
  let refill: ReturnType<typeof setTimeout> | undefined

  /** Runs take turns: one that wrecks the sandbox must not take another's verdict with it. */
  function inTurn<T>(
    sources: SuiteSources,
    own: AbortSignal | undefined,
    work: (runFile: RunFile) => Promise<T>,
  ): Promise<T> {
    const signal = own ? AbortSignal.any([disposal.signal, own]) : disposal.signal
    const turn = queue.then(async () => {
      clearTimeout(refill)
      pool.sweep()
      disposal.signal.throwIfAborted()
      try {
        return await work(fileRunner(engine, pool, sources, signal))
      } finally {
        if (!disposal.signal.aborted)
          refill = setTimeout(() => pool.start(realmsFor(sources)), refillMilliseconds)
      }
    })
    queue = turn.catch(() => {})
    return turn
  }

  return {
    async warm(suite) {
      disposal.signal.throwIfAborted()
      const spares = pool.fill(realmsFor(suite))
      await Promise.all([spares, engine.warm(suite, spares)])
    },
    run: (suite, source, options = {}) =>
      inTurn(suite, options.signal, (runFile) => run(runFile, suite, source, options)),
    trace: (suite, source, test, signal) =>
      inTurn(suite, signal, (runFile) => trace(runFile, suite.visible, source, test)),
    evaluate: (suite, source, expression, signal) =>
      inTurn(suite, signal, (runFile) => evaluate(runFile, suite.visible, source, expression)),
    async collect(sources, reference) {
      const collection = await inTurn(sources, undefined, (runFile) => collect(runFile, sources, reference))
      if (collection.status === 'collected') collection.suite.precompiled = engine.precompiled?.(sources)
      return collection
    },
    async diagnose(source) {
      disposal.signal.throwIfAborted()
      if (source.length > limits.sourceCharacters) return undefined
      await pool.fill(0)
      return engine.diagnose?.(source)
    },
    dispose() {
      disposal.abort(new Error('The runner was stopped'))
      clearTimeout(refill)
      pool.reset()
      engine.dispose()
    },
  }
}
