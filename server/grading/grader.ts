import { availableParallelism, totalmem } from 'node:os'
import pLimit from 'p-limit'
import { createLocalRunner } from '../../course/local-runner'
import type { LanguageId } from '../../runner/language-ids'
import type { Runner } from '../../runner/runner'
import type { Suite } from '../../runner/suite'
import type { Verdict } from '../../runner/verdict'
import { limits } from '../limits'

export interface Grader {
  /** How many submissions run at once. */
  size: number
  /** Hidden tests are revealed. Rejects when the run could not be carried out: that is no verdict. */
  grade(suite: Suite, source: string): Promise<Verdict>
  dispose(): void
}

export interface GraderOptions {
  size?: number
  submissionSeconds?: number
}

/** One per core, as long as each could fill its sandbox's memory. */
function defaultSize(): number {
  return Math.max(1, Math.min(availableParallelism(), Math.floor(totalmem() / 3e9), 8))
}

/** Runs strangers' code: each submission gets a process that has run nothing, and that runs nothing after it. */
export function createGrader(options: GraderOptions = {}): Grader {
  const { size = defaultSize(), submissionSeconds = limits.submissionSeconds } = options
  const slots = pLimit(size)
  const spares = new Map<LanguageId, Runner>()
  const runners = new Set<Runner>()
  let idle: NodeJS.Timeout | undefined
  let disposed = false

  function newRunner(language: LanguageId): Runner {
    if (disposed) throw new Error('The grader is stopped')
    const runner = createLocalRunner(language)
    runners.add(runner)
    return runner
  }

  function discard(runner: Runner): void {
    runners.delete(runner)
    runner.dispose()
  }

  /** Only in a lull: while submissions wait, a spare would take the processor from them. */
  function startSpare(suite: Suite): void {
    if (disposed || slots.activeCount > 0 || spares.has(suite.language)) return
    try {
      const spare = newRunner(suite.language)
      spares.set(suite.language, spare)
      spare.warm(suite).catch(() => {})
    } catch {
      // The next submission meets the same fault, and reports it.
    }
  }

  async function run(suite: Suite, source: string): Promise<Verdict> {
    const runner = spares.get(suite.language) ?? newRunner(suite.language)
    spares.delete(suite.language)
    const seconds = submissionSeconds + 2 * suite.timeout
    let signal: AbortSignal | undefined
    try {
      await runner.warm(suite)
      signal = AbortSignal.timeout(Math.ceil(seconds * 1000))
      return await runner.run(suite, source, { reveal: true, signal })
    } catch (error) {
      if (!signal?.aborted) throw error
      const problem = { code: 'timeout', params: { seconds: String(seconds) }, message: '' } as const
      return { status: 'timeout', problem, tests: [] }
    } finally {
      discard(runner)
      clearTimeout(idle)
      idle = setTimeout(() => startSpare(suite), 100).unref()
    }
  }

  /** Takes every slot. They are asked for in one go, so two callers never each hold a part. */
  async function alone(work: () => Promise<Verdict>): Promise<Verdict> {
    const releases = await Promise.all(
      Array.from(
        { length: size },
        () => new Promise<() => void>((held) => void slots(() => new Promise<void>(held))),
      ),
    )
    return work().finally(() => releases.forEach((release) => release()))
  }

  return {
    size,
    async grade(suite, source) {
      const verdict = await slots(run, suite, source)
      // A neighbour may have taken the processor, or the memory.
      const doubtful = verdict.status === 'timeout' || verdict.status === 'crashed'
      return doubtful ? alone(() => run(suite, source)) : verdict
    },
    dispose() {
      disposed = true
      clearTimeout(idle)
      runners.forEach(discard)
    },
  }
}
