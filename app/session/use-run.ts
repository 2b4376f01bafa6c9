import { useCallback, useEffect, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import type { ExerciseSummary, ShownTests, Variant } from '../../course/site/site-data'
import { newAttempt } from '../../progress/records'
import { untouched, worthOf } from '../../progress/standing'
import { limits } from '../../runner/limits'
import { isSuspect, type Verdict } from '../../runner/verdict/verdict'
import { useAnswers } from '../pages/exercise/use-answers'
import type { OpenDraft } from '../pages/exercise/use-draft'
import { keepLanguage } from '../features/offline/offline-state'
import { useCourse } from '../site/course'
import { useStandings } from '../site/use-progress'
import { confirmingCrash } from './confirm-crash'
import { loadSuite } from '../site/load-suite'
import { runnerFor } from './runners/main-runner'
import { giveWay } from './runners/side-runner'

export interface Outcome {
  verdict: Verdict
  files: Files
  /** The XP that this run added. */
  earned: number
  /** Set when the run revealed them. */
  hidden?: ShownTests
  /** The id of its record. */
  attempt?: string
  /** The class server's run, which stands in for the page's. */
  byServer?: true
}

export interface Run {
  /** A run has been going for long enough to be noticed. */
  running: boolean
  /** How many runs have ended, with or without a verdict. */
  count: number
  /** The latest verdict. It stays on show during the next run. */
  outcome?: Outcome
  /** The latest run could not be carried out. */
  failed: boolean
  /** Gets the language ready while the learner reads. Never rejects: a run will try again, and say so. */
  prepare: () => Promise<void>
  start: () => void
}

// Most runs end sooner. They are spared a render and a paint, which would compete with them for the processor.
const busyDelay = 150

export function useRun(exercise: ExerciseSummary, variant: Variant, draft: OpenDraft): Run {
  const { catalog, store, storageName, refresh } = useCourse()
  const standing = useStandings().get(exercise.id) ?? untouched
  const answers = useAnswers(exercise.id, variant)
  const [runningOn, setRunningOn] = useState<Variant>()
  const [ended, setEnded] = useState<{ count: number; variant?: Variant; outcome?: Outcome }>({ count: 0 })
  const controller = useRef<AbortController>(undefined)

  useEffect(
    () => () => {
      controller.current?.abort()
      setRunningOn(undefined)
    },
    [variant],
  )

  const prepare = useCallback(async (): Promise<void> => {
    await Promise.all([runnerFor(variant.language, storageName), loadSuite(variant)])
      .then(([runner, suite]) => runner.warm(suite))
      .then(() => keepLanguage(variant.language))
      .catch(() => {})
  }, [variant, storageName])

  function end(outcome?: Outcome): void {
    setRunningOn(undefined)
    setEnded(({ count }) => ({ count: count + 1, variant, outcome }))
  }

  async function run(signal: AbortSignal): Promise<void> {
    const source = draft.text()
    const reveal = answers.hiddenTests || Boolean(catalog.dev)
    const [runner, suite] = await Promise.all([runnerFor(variant.language, storageName), loadSuite(variant)])
    const verdict = await confirmingCrash(() => runner.run(suite, source, { signal, reveal }))
    signal.throwIfAborted()
    keepLanguage(variant.language)
    const worth = worthOf(standing, exercise.xp)
    const attempt = newAttempt(draft.subject, {
      revision: variant.revision,
      source,
      verdict,
      worth,
      suspect: isSuspect(verdict),
    })
    flushSync(() => {
      // A file pasted by mistake would be copied at each run, until the export could no longer be imported.
      if (source.length <= limits.sourceCharacters) store.add({ records: [attempt] })
      end({
        verdict,
        source,
        earned: standing.solved ? 0 : attempt.xp,
        hidden: reveal ? suite.hidden : undefined,
        attempt: attempt.id,
      })
    })
  }

  function start(): void {
    giveWay()
    controller.current?.abort()
    const { signal } = (controller.current = new AbortController())
    const busy = setTimeout(() => signal.aborted || setRunningOn(variant), busyDelay)
    run(signal)
      .catch((error: unknown) => {
        if (signal.aborted) return
        console.error(error)
        end()
        refresh()
      })
      .finally(() => clearTimeout(busy))
  }

  const current = ended.variant === variant
  return {
    running: runningOn === variant,
    count: ended.count,
    outcome: current ? ended.outcome : undefined,
    failed: current && !ended.outcome,
    prepare,
    start,
  }
}
