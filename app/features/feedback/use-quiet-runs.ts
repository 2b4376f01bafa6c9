import { useEffect, useState } from 'react'
import type { Variant } from '../../../course/site/site-data'
import type { OpenDraft } from '../../pages/exercise/use-draft'
import { runAside } from '../../session/runners/side-runner'
import type { Outcome, Run } from '../../session/use-run'
import { useCourse } from '../../site/course'
import { visibleSuite } from '../../site/variant-files'
import { usePreference } from '../../site/use-preference'

export interface QuietRuns {
  enabled: boolean
  enable: (enabled: boolean) => void
  /** Of the visible tests alone, when it is more recent than the last real run. It is recorded nowhere. */
  preview?: Outcome
}

const pauseMilliseconds = 600

/** Reruns the visible tests at each pause in typing. Only an edit starts one: opening a page never runs code. */
export function useQuietRuns(variant: Variant, draft: OpenDraft, run: Run): QuietRuns {
  const { store, storageName } = useCourse()
  const [choice, choose] = usePreference('quiet-runs', ['on', 'off'])
  const [latest, setLatest] = useState<{ variant: Variant; count: number; outcome: Outcome }>()
  const enabled = choice === 'on'
  const { running, count, prepare } = run

  useEffect(() => {
    if (!enabled || running) return
    let seen = draft.text()
    let timer: ReturnType<typeof setTimeout> | undefined
    let controller: AbortController | undefined

    async function rerun(source: string, signal: AbortSignal): Promise<void> {
      // The language is downloaded once, by the runner that shows its progress.
      await prepare()
      const verdict = await runAside(visibleSuite(variant), source, storageName, signal)
      setLatest({ variant, count, outcome: { verdict, source, earned: 0 } })
    }

    function cancel(): void {
      clearTimeout(timer)
      controller?.abort()
    }

    const unsubscribe = store.subscribe(() => {
      if (draft.text() === seen) return
      seen = draft.text()
      cancel()
      const { signal } = (controller = new AbortController())
      // When a run cannot be carried out, the next real one says so.
      timer = setTimeout(() => rerun(seen, signal).catch(() => {}), pauseMilliseconds)
    })
    return () => {
      unsubscribe()
      cancel()
    }
  }, [enabled, running, count, prepare, variant, draft, store, storageName])

  // The same function at each render, so that the list of tests is not drawn again for it.
  const [enable] = useState(() => (next: boolean): void => {
    setLatest(undefined)
    choose(next ? 'on' : 'off')
  })

  const current = enabled && latest?.variant === variant && latest.count === count
  return {
    enabled,
    enable,
    preview: current ? latest.outcome : undefined,
  }
}
