import type { Engine, Prepared } from './engine'
import type { Job } from './events'
import type { FileLog } from './file-log'
import { filePassed, judge, visibleResults } from './judge'
import { limits } from './limits'
import type { Evaluation, Probe, Trace } from './probe'
import { evaluationOf, traceOf } from './probe-log'
import type { Problem } from './problem'
import { createRealmPool } from './realm-pool'
import type { Collection, Runner, RunOptions } from './runner'
import type { Launcher } from './sandbox/sandbox'
import type { PlannedFile, Suite, SuiteSources, TestFile } from './suite'
import type { Verdict } from './verdict'
import { StartFailure, watch } from './watchdog'

interface FileRun {
  log: FileLog
  prepared?: Prepared
}

/** Long enough for the verdict to be painted before new realms compete for the processor. */
const refillMilliseconds = 60

function refused(problem: Problem): FileRun {
  return { log: { characters: 0, interruption: { status: 'compile-error', problem } } }
}

function locateAll(log: FileLog, { locate }: Prepared): void {
  for (const holder of [log.interruption, ...(log.tests ?? [])]) {
    if (holder?.problem) holder.problem = locate(holder.problem)
  }
}

function realmsFor(sources: SuiteSources): number {
  return sources.hidden ? 2 : 1
}

export function createRunner(engine: Engine, launch: Launcher): Runner {
  const pool = createRealmPool(engine, launch)
  const disposal = new AbortController()
  let queue: Promise<unknown> = Promise.resolve()
  let refill: ReturnType<typeof setTimeout> | undefined

  /** Runs take turns: one that wrecks the sandbox must not take another's verdict with it. */
  function inTurn<T>(sources: SuiteSources, work: () => Promise<T>): Promise<T> {
    const turn = queue.then(async () => {
      clearTimeout(refill)
      disposal.signal.throwIfAborted()
      try {
        return await work()
      } finally {
        if (!disposal.signal.aborted)
          refill = setTimeout(() => startSpares(realmsFor(sources)), refillMilliseconds)
      }
    })
    queue = turn.catch(() => {})
    return turn
  }

  function startSpares(count: number): void {
    // The run that needs one of them reports the failure.
    pool.fill(count).catch(() => {})
  }

  async function execute(job: Job, signal: AbortSignal, retry = true): Promise<FileLog> {
    signal.throwIfAborted()
    const { realm, sandbox } = await pool.take()
    try {
      const log = await watch(realm, sandbox, job, signal)
      // A browser takes seconds to stop a busy worker: what it does meanwhile must not reach the next run.
      if (log.interruption?.status === 'timeout' || log.interruption?.status === 'crashed') pool.reset()
      return log
    } catch (error) {
      pool.reset()
      if (retry && error instanceof StartFailure) return execute(job, signal, false)
      throw error
    }
  }

  async function runFile(
    sources: SuiteSources,
    file: TestFile,
    source: string,
    { signal, outline, probe }: { signal: AbortSignal; outline: boolean; probe?: Probe },
  ): Promise<FileRun> {
    signal.throwIfAborted()
    if (source.length > limits.sourceCharacters) return refused({ code: 'source-too-large', message: '' })
    startSpares(1)
    const prepared = await engine.prepare(sources, file, source, probe)
    if ('problem' in prepared) return refused(prepared.problem)
    const log = await execute({ program: prepared.program, timeout: sources.timeout, outline, probe }, signal)
    locateAll(log, prepared)
    return { log, prepared }
  }

  async function run(suite: Suite, source: string, options: RunOptions): Promise<Verdict> {
    const signal = AbortSignal.any([disposal.signal, options.signal ?? disposal.signal])
    const settings = { signal, outline: false }
    const reveal = options.reveal ?? false
    const { log: visible } = await runFile(suite, suite.visible, source, settings)
    if (!suite.hidden || !filePassed(suite.visible.tests, visible)) return judge(suite, { visible }, reveal)
    options.onVisible?.(visibleResults(suite.visible.tests, visible))
    const { log: hidden } = await runFile(suite, suite.hidden, source, settings)
    return judge(suite, { visible, hidden }, reveal)
  }

  /** A probe is only ever handed the visible file. */
  async function runProbe(suite: Suite, source: string, probe: Probe, own?: AbortSignal): Promise<FileLog> {
    const signal = AbortSignal.any([disposal.signal, own ?? disposal.signal])
    return (await runFile(suite, suite.visible, source, { signal, outline: false, probe })).log
  }

  async function trace(
    suite: Suite,
    source: string,
    test: number,
    signal?: AbortSignal,
    alone = false,
  ): Promise<Trace> {
    if (!suite.visible.tests[test]) throw new RangeError('Only a visible test can be traced')
    const log = await runProbe(suite, source, { kind: 'trace', test, alone }, signal)
    const blocked = log.probe?.test === undefined && log.tests?.[test]?.status === 'not-run'
    if (blocked && !alone && test > 0) return trace(suite, source, test, signal, true)
    return traceOf(suite.visible.tests, test, log, alone)
  }

  async function evaluate(
    suite: Suite,
    source: string,
    expression: string,
    signal?: AbortSignal,
  ): Promise<Evaluation> {
    if (expression.length > limits.expressionCharacters) {
      return {
        problem: {
          code: 'source-too-large',
          params: { limit: String(limits.expressionCharacters) },
          message: '',
        },
      }
    }
    return evaluationOf(await runProbe(suite, source, { kind: 'evaluation', expression }, signal))
  }

  async function planFile(
    sources: SuiteSources,
    file: TestFile,
    reference: string,
  ): Promise<{ planned: PlannedFile; log: FileLog } | { problem: Problem }> {
    const { log, prepared } = await runFile(sources, file, reference, {
      signal: disposal.signal,
      outline: true,
    })
    if (!prepared || !log.tests?.length) {
      const trace = [{ file: file.path, line: 1 }]
      return { problem: log.interruption?.problem ?? { code: 'no-tests', message: '', trace } }
    }
    return { planned: { ...file, tests: await prepared.plan(log.outline) }, log }
  }

  async function collect(sources: SuiteSources, reference: string): Promise<Collection> {
    const visible = await planFile(sources, sources.visible, reference)
    if ('problem' in visible) return { status: 'unreadable', problem: visible.problem }
    const hidden = sources.hidden && (await planFile(sources, sources.hidden, reference))
    if (hidden && 'problem' in hidden) return { status: 'unreadable', problem: hidden.problem }
    const precompiled = engine.precompiled?.(sources)
    const suite: Suite = { ...sources, precompiled, visible: visible.planned, hidden: hidden?.planned }
    return {
      status: 'collected',
      suite,
      verdict: judge(suite, { visible: visible.log, hidden: hidden?.log }, true),
    }
  }

  return {
    async warm(suite) {
      disposal.signal.throwIfAborted()
      const spares = pool.fill(realmsFor(suite))
      await Promise.all([spares, engine.warm(suite, spares)])
    },
    run: (suite, source, options = {}) => inTurn(suite, () => run(suite, source, options)),
    trace: (suite, ...rest) => inTurn(suite, () => trace(suite, ...rest)),
    evaluate: (suite, ...rest) => inTurn(suite, () => evaluate(suite, ...rest)),
    collect: (sources, reference) => inTurn(sources, () => collect(sources, reference)),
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
