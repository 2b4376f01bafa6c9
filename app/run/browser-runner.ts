import hostScript from '#built/runner/frame-host.js?raw'
import { createRunner } from '../../runner/create-runner'
import type { Engine } from '../../runner/engine'
import type { LanguageId } from '../../runner/language-ids'
import type { Runner } from '../../runner/runner'
import { frameLauncher } from '../../runner/sandbox/browser-frame'
import { createEngine as createTypeScriptEngine } from './typescript/engine'

export interface BrowserRunnerOptions {
  language: LanguageId
  /** Names whatever the engine caches: two courses often share one origin. */
  storageName: string
  onDownload?: (fraction: number) => void
}

/** An engine downloads its compiler or its interpreter when it is first used, never when it is imported. */
const engines: Partial<Record<LanguageId, (options: BrowserRunnerOptions) => Engine>> = {
  typescript: createTypeScriptEngine,
}

export function createBrowserRunner(options: BrowserRunnerOptions): Runner {
  const createEngine = engines[options.language]
  if (!createEngine) throw new Error(`No engine for ${options.language}`)
  return createRunner(createEngine(options), frameLauncher(hostScript))
}
