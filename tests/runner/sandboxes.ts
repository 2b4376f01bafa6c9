import { beforeAll, describe } from 'vitest'
import type { LanguageId } from '../../runner/language-ids'
import type { Runner } from '../../runner/runner'
import type { Files, Suite, SuiteSources } from '../../runner/suite'
import { sharedChromium } from '../chromium'
import { localRunner } from '../shared-runners'
import { openPageRunner, type PageRunner } from './runner-page'

type Declare = (runner: () => Runner) => void

/** Declares tests against the process sandbox. */
export function inProcess(language: LanguageId, declare: Declare, options?: { trusted: boolean }): void {
  describe('in a process', () => {
    const runner = localRunner(language, options)
    declare(() => runner)
  })
}

const pageRunners: Partial<Record<LanguageId, Promise<PageRunner>>> = {}

/** Declares tests against the frame, in a real Chromium. One runner serves many suites, as it does for a learner. */
export function inFrame(language: LanguageId, declare: (runner: () => PageRunner) => void): void {
  describe('in a frame', () => {
    let runner: PageRunner
    beforeAll(async () => {
      runner = await (pageRunners[language] ??= sharedChromium().then((browser) =>
        openPageRunner(language, undefined, browser),
      ))
    })
    declare(() => runner)
  })
}

/** For what depends on the host: its clock, memory, stack, events or compiler. The rest needs only the process. */
export function inBothSandboxes(
  language: LanguageId,
  declare: (runner: () => Runner, sandbox: 'process' | 'frame') => void,
): void {
  inProcess(language, (runner) => declare(runner, 'process'))
  inFrame(language, (runner) => declare(runner, 'frame'))
}

export async function collected(runner: Runner, sources: SuiteSources, reference: Files): Promise<Suite> {
  const collection = await runner.collect(sources, reference)
  if (collection.status !== 'collected') throw new Error(JSON.stringify(collection.problem))
  return collection.suite
}
