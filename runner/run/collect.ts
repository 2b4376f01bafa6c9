import type { FileLog } from './file-log'
import type { RunFile } from './file-runner'
import { judge } from '../verdict/judge'
import type { Problem } from '../verdict/problem'
import type { Collection } from '../runner'
import type { PlannedFile, Suite, SuiteSources, TestFile } from '../suite'

async function planFile(
  runFile: RunFile,
  file: TestFile,
  reference: string,
): Promise<{ log: FileLog } & ({ planned: PlannedFile } | { problem: Problem })> {
  const { log, prepared } = await runFile(file, reference, { outline: true })
  if (!prepared || !log.tests?.length) {
    const trace = [{ file: file.path, line: 1 }]
    return { log, problem: log.interruption?.problem ?? { code: 'no-tests', message: '', trace } }
  }
  return { planned: { ...file, tests: await prepared.plan(log.outline) }, log }
}

export async function collect(
  runFile: RunFile,
  sources: SuiteSources,
  reference: string,
): Promise<Collection> {
  const visible = await planFile(runFile, sources.visible, reference)
  const paths = { visible: Object.fromEntries(visible.log.paths ?? []), hidden: {} }
  if ('problem' in visible) return { status: 'unreadable', problem: visible.problem, paths }
  const hidden = sources.hidden && (await planFile(runFile, sources.hidden, reference))
  paths.hidden = Object.fromEntries(hidden?.log.paths ?? [])
  if (hidden && 'problem' in hidden) return { status: 'unreadable', problem: hidden.problem, paths }
  const suite: Suite = { ...sources, visible: visible.planned, hidden: hidden?.planned }
  const verdict = judge(suite, { visible: visible.log, hidden: hidden?.log }, true)
  const timeShares = [...(visible.log.tests ?? []), ...(hidden?.log.tests ?? [])].map(
    ({ seconds = 0, timeout = 0 }) => seconds / Math.max(sources.timeout, timeout),
  )
  return { status: 'collected', suite, verdict, timeShares, paths }
}
