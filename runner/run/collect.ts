import type { RunFile } from './file-runner'
import { judge, type StageRun } from '../verdict/judge'
import type { Collection } from '../runner'
import { type Files, stagesOf, type Suite, type SuiteSources } from '../suite'

export async function collect(
  runFile: RunFile,
  sources: SuiteSources,
  reference: Files,
): Promise<Collection> {
  const paths: Collection['paths'] = { visible: {}, hidden: {}, secret: {} }
  const runs: Required<StageRun>[] = []
  for (const { stage, file } of stagesOf(sources)) {
    const { log, prepared } = await runFile(file, reference, { outline: true })
    paths[stage] = Object.fromEntries(log.paths ?? [])
    if (!prepared || !log.tests?.length) {
      const trace = [{ file: file.path, line: 1 }]
      const problem = log.interruption?.problem ?? { code: 'no-tests', message: '', trace }
      return { status: 'unreadable', problem, paths }
    }
    runs.push({ stage, file: { ...file, tests: await prepared.plan(log.outline) }, log })
  }
  const suite = { ...sources, ...Object.fromEntries(runs.map(({ stage, file }) => [stage, file])) } as Suite
  const timeShares = runs
    .flatMap(({ log }) => log.tests ?? [])
    .map(({ seconds = 0, timeout = 0 }) => seconds / Math.max(sources.timeout, timeout))
  return { status: 'collected', suite, verdict: judge(runs, true), timeShares, paths }
}
