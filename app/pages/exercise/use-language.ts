import { useMemo } from 'react'
import type { ExerciseSummary } from '../../../course/site/site-data'
import { languageIds, type LanguageId } from '../../../runner/language-ids'
import { useCourse } from '../../site/course'
import { usePreference } from '../../site/use-preference'
import { useProgress } from '../../site/use-progress'

interface LanguageChoice {
  offered: LanguageId[]
  language?: LanguageId
  choose: (language: LanguageId) => void
}

/** Until a choice is made in this browser, that of the latest draft: on a new device, work must not seem lost. */
export function useLanguage({ variants }: ExerciseSummary): LanguageChoice {
  const { store } = useCourse()
  const [chosen, choose] = usePreference('language', languageIds)
  const loaded = useProgress((state) => state.loaded)
  // Read once: a draft that arrives later must not take the editor away.
  const latest = useMemo(
    () => (loaded ? store.$state.get().drafts.toSorted((a, b) => b.at - a.at)[0]?.language : undefined),
    [store, loaded],
  )
  const offered = languageIds.filter((id) => variants[id])
  return { offered, language: offered.find((id) => id === (chosen ?? latest)) ?? offered[0], choose }
}
