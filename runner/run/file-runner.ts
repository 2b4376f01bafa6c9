import { placeDecoys, settleDecoys } from './decoys'
import type { Engine, Prepared } from '../engine'
import type { Job } from './events'
import type { FileLog } from './file-log'
import { limits } from '../limits'
import type { Probe } from '../probes/probe'
import type { Problem } from '../verdict/problem'
import type { RealmPool } from './realm-pool'
import type { Files, PlannedFile, SuiteSources, TestFile } from '../suite'
import { StartFailure, watch } from './watchdog'
import { workProblem } from './work-problem'

interface FileRun {
  log: FileLog
  /** Absent when the work did not compile. */
  prepared?: Prepared
}

/** Runs one of a suite's test files against a work, in a realm of its own. */
export type RunFile = (
  file: TestFile | PlannedFile,
  work: Files,
  options?: { outline?: boolean; probe?: Probe; grading?: boolean },
) => Promise<FileRun>

function refused(problem: Problem): FileRun {
  return { log: { characters: 0, interruption: { status: 'compile-error', problem } } }
}

function locateAll(log: FileLog, { locate }: Prepared): void {
  for (const holder of [log.interruption, ...(log.tests ?? [])]) {
    if (holder?.problem) holder.problem = locate(holder.problem)
  }
}

async function execute(pool: RealmPool, job: Job, signal: AbortSignal, retry = true): Promise<FileLog> {
  signal.throwIfAborted()
  const { realm, sandbox } = await pool.take()
  try {
    const log = await watch(realm, sandbox, job, signal)
    // A browser takes seconds to stop a busy worker: what it does meanwhile must not reach the next run.
    if (log.interruption?.status === 'timeout' || log.interruption?.status === 'crashed') pool.reset()
    return log
  } catch (error) {
    pool.reset()
    if (retry && error instanceof StartFailure) return execute(pool, job, signal, false)
    throw error
  }
}

export function fileRunner(
  engine: Engine,
  pool: RealmPool,
  sources: SuiteSources,
  signal: AbortSignal,
): RunFile {
  return async (file, work, { outline = false, probe, grading } = {}) => {
    signal.throwIfAborted()
    const problem = workProblem(work, Object.keys({ ...sources.support, ...file.files }))
    if (problem) return refused(problem)
    pool.start(1)
    const prepared = await engine.prepare(sources, file, work, probe)
    if ('problem' in prepared) return refused(prepared.problem)
    const job: Job = { program: prepared.program, timeout: sources.timeout, outline, probe }
    if (grading && 'tests' in file)
      Object.assign(job, { decoys: placeDecoys(file.tests.length), slack: limits.wallTimeFactor })
    const log = await execute(pool, job, signal)
    if (job.decoys) settleDecoys(log, job.decoys)
    locateAll(log, prepared)
    return { log, prepared }
  }
}
