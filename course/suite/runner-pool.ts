import { availableParallelism } from 'node:os'
import pLimit from 'p-limit'
import type { LanguageId } from '../../runner/language-ids'
import type { Runner } from '../../runner/runner'
import { mapLimited } from '../system/concurrency'
import type { LocalRunnerOptions } from '../../runner/node/local-runner'

/** Runs an author's own code, one job per core. Runners start only when a job needs one. */
export class RunnerPool {
  readonly size = availableParallelism()
  private readonly limit = pLimit(this.size)
  private readonly idle: Record<string, Runner[]> = {}
  private readonly all: Runner[] = []
  private disposed = false

  use<Result>(
    language: LanguageId,
    job: (runner: Runner) => Promise<Result>,
    stack?: LocalRunnerOptions['stack'],
  ): Promise<Result> {
    return this.limit(async () => {
      const { createLocalRunner } = await import('../../runner/node/local-runner')
      if (this.disposed) throw new Error('The runners are stopped')
      const idle = (this.idle[`${language} ${stack}`] ??= [])
      let runner = idle.pop()
      if (!runner) this.all.push((runner = createLocalRunner(language, { trusted: true, stack })))
      try {
        return await job(runner)
      } finally {
        idle.push(runner)
      }
    })
  }

  /** Keeps every runner fed, without holding all of a large course in memory. */
  map<Item, Result>(items: Item[], work: (item: Item) => Promise<Result>): Promise<Result[]> {
    return mapLimited(items, this.size * 2, work)
  }

  dispose(): void {
    this.disposed = true
    for (const runner of this.all) runner.dispose()
  }
}

export async function withRunners<Result>(work: (pool: RunnerPool) => Promise<Result>): Promise<Result> {
  const pool = new RunnerPool()
  try {
    return await work(pool)
  } finally {
    pool.dispose()
  }
}
