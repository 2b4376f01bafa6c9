// A probe is only ever handed the visible file.
import type { RunFile } from '../run/file-runner'
import { limits } from '../limits'
import type { Evaluation, Experiment, Trace, WatchedTest } from './probe'
import { evaluationOf, traceOf, watchedTestsOf } from './probe-log'
import type { Files, PlannedFile } from '../suite'

export async function trace(
  runFile: RunFile,
  visible: PlannedFile,
  work: Files,
  test: number,
  alone = false,
): Promise<Trace> {
  if (!visible.tests[test]) throw new RangeError('Only a visible test can be traced')
  const { log } = await runFile(visible, work, { probe: { kind: 'trace', test, alone } })
  const blocked = log.probe?.test === undefined && log.tests?.[test]?.status === 'not-run'
  if (blocked && !alone && test > 0) return trace(runFile, visible, work, test, true)
  return traceOf(visible.tests, test, log, alone)
}

export async function evaluate(
  runFile: RunFile,
  visible: PlannedFile,
  work: Files,
  expression: string,
): Promise<Evaluation> {
  if (expression.length > limits.expressionCharacters) {
    const params = { limit: String(limits.expressionCharacters) }
    return { problem: { code: 'source-too-large', params, message: '' } }
  }
  const { log } = await runFile(visible, work, { probe: { kind: 'evaluation', expression } })
  return evaluationOf(log)
}

export async function watchCalls(
  runFile: RunFile,
  visible: PlannedFile,
  work: Files,
  experiment: Experiment,
): Promise<WatchedTest[]> {
  const { log } = await runFile(visible, work, { probe: { kind: 'calls', experiment } })
  return watchedTestsOf(visible.tests, log)
}
