import { atom, computed, effect, type ReadableAtom } from 'nanostores'
import type { Attempt } from '../../progress/records'
import { historyOf } from '../../progress/standing'
import type { Outcome } from './outcome'
import type { Runs } from './runs'
import type { Setting } from './session-host'

export interface ServerResult {
  /** The class server's own run of the latest attempt, when it refutes the success that the page had found. */
  $outcome: ReadableAtom<Outcome | undefined>
  /** Follows what the server says, until the function that it returns is called. */
  watch(): () => void
}

export function openServerResult({ host, exercise, variant }: Setting, runs: Runs): ServerResult {
  const { $course, classLink } = host
  const subject = { exercise: exercise.id, language: variant.language }
  const $fetched = atom<Outcome | undefined>(undefined)

  const $attempt = computed([$course, $course.get().$records, runs.$state], (course, records, { latest }) => {
    if (!course.catalog.classroom || latest.status === 'failed') return undefined
    const attempts = historyOf(records, subject, course.currentId).filter((entry) => entry.kind === 'attempt')
    // The run on show comes first: another device's clock may have dated an older attempt after it.
    return latest.status === 'judged' ? attempts.find(({ id }) => id === latest.outcome.attempt) : attempts[0]
  })
  const $refutedId = computed([$attempt, classLink.$state], (attempt, { refuted }) =>
    attempt && refuted.includes(attempt.id) ? attempt.id : undefined,
  )

  async function fetchGrading({ id, files }: Attempt, signal: AbortSignal): Promise<void> {
    const { verdict, revision } = await classLink.grading(id, signal)
    if (!verdict || signal.aborted) return
    // The tests have changed since this page opened, and a verdict names them by their rank.
    if (revision !== variant.revision) return $course.get().refresh()
    $fetched.set({ verdict, files, earned: 0, attempt: id, byServer: true })
  }

  return {
    $outcome: computed([$fetched, $refutedId], (fetched, id) =>
      fetched?.attempt === id ? fetched : undefined,
    ),
    watch: () =>
      effect($refutedId, (id) => {
        if (id === undefined) return undefined
        const controller = new AbortController()
        // If it fails, the note above the statement still says that the success is not confirmed.
        fetchGrading($attempt.get()!, controller.signal).catch(() => {})
        return () => controller.abort()
      }),
  }
}
