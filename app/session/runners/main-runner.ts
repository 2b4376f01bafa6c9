import type { LanguageId } from '../../../runner/language-ids'
import type { Problem } from '../../../runner/verdict/problem'
import type { Runner } from '../../../runner/runner'
import { untilLoaded } from '../../site/until-loaded'

// `import()` takes a task even for a loaded module, and after a key press Chromium holds tasks until the next frame.
const loadRunner = untilLoaded(() => import('./browser-runner'))

let current: { key: string; runner: Runner } | undefined
let fraction: number | undefined
const listeners = new Set<() => void>()

function report(next: number | undefined): void {
  fraction = next
  for (const listener of listeners) listener()
}

/** How much of the current language has been downloaded, while it is under way. */
export const languageDownload = {
  fraction: (): number | undefined => fraction,
  subscribe(listener: () => void): () => void {
    listeners.add(listener)
    return () => listeners.delete(listener)
  },
}

/** One runner stays warm from exercise to exercise. Choosing another language stops it, to free its memory. */
export async function runnerFor(language: LanguageId, storageName: string): Promise<Runner> {
  const { createBrowserRunner } = await loadRunner()
  const key = `${storageName}:${language}`
  if (current?.key !== key) {
    current?.runner.dispose()
    report(undefined)
    const runner = createBrowserRunner({
      language,
      storageName,
      onDownload(done) {
        if (current?.key === key) report(done < 1 ? done : undefined)
      },
    })
    current = { key, runner }
  }
  return current.runner
}

/** Asks the language in use for a solution's syntax error. */
export async function diagnose(source: string): Promise<Problem | undefined> {
  return current?.runner.diagnose(source)
}
