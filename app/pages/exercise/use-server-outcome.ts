import { useEffect, useMemo, useState } from 'react'
import type { Variant } from '../../../course/site/site-data'
import { historyOf } from '../../../progress/standing'
import { useLinkState } from '../../features/classroom/use-link-state'
import type { Outcome, Run } from '../../session/use-run'
import { useCourse } from '../../site/course'
import { useProgress } from '../../site/use-progress'

/** The class server's own run of the latest attempt, when it refutes the success that the page had found. */
export function useServerOutcome(exercise: string, variant: Variant, run: Run): Outcome | undefined {
  const course = useCourse()
  const { language } = variant
  const records = useProgress((state) => state.records)
  const [refutation, setRefutation] = useState<{ outcome: Outcome; revision?: string }>()
  // The run on show comes first: another device's clock may have dated an older attempt after it.
  const shown = run.outcome || run.failed ? (run.outcome?.attempt ?? '') : undefined
  const attempt = useMemo(
    () =>
      course.catalog.classroom &&
      historyOf(records, { exercise, language }, course.currentId).find(
        ({ kind, id }) => kind === 'attempt' && id === (shown ?? id),
      ),
    [records, exercise, language, course, shown],
  )
  const { id, source } = attempt ?? {}
  const refuted = useLinkState((state) => id !== undefined && state.refuted.includes(id))

  useEffect(() => {
    if (!refuted || id === undefined || source === undefined) return
    const controller = new AbortController()
    const { signal } = controller
    import('../../features/classroom/learner/own-result')
      .then(({ ownResult }) => ownResult(course, id, signal))
      .then(({ verdict, revision }) => {
        if (!verdict || signal.aborted) return
        setRefutation({ outcome: { verdict, source, earned: 0, attempt: id, byServer: true }, revision })
      })
      // The note above the statement still says that the success is not confirmed.
      .catch(() => {})
    return () => controller.abort()
  }, [refuted, id, source, course])

  const found = refuted && refutation?.outcome.attempt === id ? refutation : undefined
  // The tests have changed since this page opened, and the verdict names them by their rank.
  const stale = found !== undefined && found.revision !== variant.revision
  const { refresh } = course
  useEffect(() => {
    if (stale) refresh()
  }, [stale, refresh])

  return stale ? undefined : found?.outcome
}
