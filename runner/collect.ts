import type { FileLog } from './file-log'
import type { RunFile } from './file-runner'
import { judge } from './judge'
import type { Problem } from './problem'
import type { Collection } from './runner'
import type { PlannedFile, Suite, SuiteSources, TestFile } from './suite'

async function planFile(
  runFile: RunFile,
  file: TestFile,
  reference: string,
): Promise<{ planned: PlannedFile; log: FileLog } | { problem: Problem }> {
  const { log, prepared } = await runFile(file, reference, { outline: true })
  if (!prepared || !log.tests?.length) {
    const trace = [{ file: file.path, line: 1 }]
    return { problem: log.interruption?.problem ?? { code: 'no-tests', message: '', trace } }
  }
  return { planned: { ...file, tests: await prepared.plan(log.outline) }, log }
}

export async function collect(
  runFile: RunFile,
  sources: SuiteSources,
  reference: string,
): Promise<Collection> {
  const visible = await planFile(runFile, sources.visible, reference)
  if ('problem' in visible) return { status: 'unreadable', problem: visible.problem }
  const hidden = sources.hidden && (await planFile(runFile, sources.hidden, reference))
  if (hidden && 'problem' in hidden) return { status: 'unreadable', problem: hidden.problem }
  const suite: Suite = { ...sources, visible: visible.planned, hidden: hidden?.planned }
  const verdict = judge(suite, { visible: visible.log, hidden: hidden?.log }, true)
  return { status: 'collected', suite, verdict }
}
