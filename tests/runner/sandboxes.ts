import { afterAll, beforeAll, describe } from 'vitest'
import { createLocalRunner } from '../../runner/node/local-runner'
import type { LanguageId } from '../../runner/language-ids'
import type { Runner } from '../../runner/runner'
import type { Files, Suite, SuiteSources } from '../../runner/suite'
import { openPageRunner } from './runner-page'

/** Declares the same tests twice: against the process sandbox, and against the frame in a real Chromium. */
export function inBothSandboxes(
  language: LanguageId,
  declare: (runner: () => Runner, name: string) => void,
): void {
  describe.each(['process', 'frame'])('in a %s', (name) => {
    let runner: Runner & { close?(): Promise<void> }
    beforeAll(async () => {
      runner = name === 'process' ? createLocalRunner(language) : await openPageRunner(language)
    })
    afterAll(async () => {
      runner.dispose()
      await runner.close?.()
    })
    declare(() => runner, name)
  })
}

export async function collected(runner: Runner, sources: SuiteSources, reference: Files): Promise<Suite> {
  const collection = await runner.collect(sources, reference)
  if (collection.status !== 'collected') throw new Error(JSON.stringify(collection.problem))
  return collection.suite
}
