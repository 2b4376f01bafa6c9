import hostScript from '#built/runner/frame-host.js?raw'
import { createRunner } from '../../../runner/create-runner'
import type { Engine } from '../../../runner/engine'
import type { LanguageId } from '../../../runner/language-ids'
import type { Runner } from '../../../runner/runner'
import { frameLauncher } from '../../../runner/sandbox/browser-frame'

interface BrowserRunnerOptions {
  language: LanguageId
  /** Names whatever the engine caches: two courses often share one origin. */
  storageName: string
  /** It works beside the language's main runner, and borrows or does without what it can. */
  secondary?: boolean
  onDownload?: (fraction: number) => void
}

export interface EngineOptions extends BrowserRunnerOptions {
  /** While it waits, it runs dummy code, which makes the next verdict quicker. */
  rehearse: boolean
}

/** An engine downloads its compiler or its interpreter when it is first used, never when it is imported. */
export type CreateEngine = (options: EngineOptions) => Engine

export type CreateRunner = (options: BrowserRunnerOptions) => Runner

export function browserRunners(createEngine: CreateEngine): CreateRunner {
  return (options) => {
    // With one core, a rehearsal would take its time from the editor.
    const rehearse = !options.secondary && navigator.hardwareConcurrency > 1
    return createRunner(createEngine({ ...options, rehearse }), frameLauncher(hostScript))
  }
}
