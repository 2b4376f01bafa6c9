import { localLauncher } from '../../../runner/node/local-runner'
import { createLocalPythonEngine } from '../../../runner/node/python-engine'
import type { Job } from '../../../runner/run/events'
import type { FileLog } from '../../../runner/run/file-log'
import { createRealmPool } from '../../../runner/run/realm-pool'
import type { Files, SuiteSources } from '../../../runner/suite'
import { watch } from '../../../runner/run/watchdog'
import { workOf } from './kata'

export interface PythonRealm {
  /** Runs the visible tests, and gives what the realm said before any judge reads it. */
  run(sources: SuiteSources, solution: string | Files, settings?: Partial<Job>): Promise<FileLog>
  dispose(): void
}

/** One realm of the process sandbox, which returns to its snapshot after each job. */
export function openPythonRealm(): PythonRealm {
  const engine = createLocalPythonEngine(true)
  const pool = createRealmPool(engine, localLauncher())
  return {
    async run(sources, solution, settings) {
      const { realm, sandbox } = await pool.take()
      const prepared = await engine.prepare(
        sources,
        sources.visible,
        typeof solution === 'string' ? workOf(solution) : solution,
      )
      if ('problem' in prepared) throw new Error(prepared.problem.message)
      const job = { program: prepared.program, timeout: sources.timeout, outline: false, ...settings }
      const log = await watch(realm, sandbox, job)
      if (log.interruption?.status === 'timeout' || log.interruption?.status === 'crashed') pool.reset()
      return log
    },
    dispose: pool.reset,
  }
}
