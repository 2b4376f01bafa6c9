import type { ShownTests, Variant } from '../course/site-data'
import type { CourseData } from '../course/site/course-data'
import { type CurrentId, currentIds } from '../progress/standing'
import type { Suite } from '../runner/suite'

export interface ServedVariant {
  exercise: string
  language: string
  revision: string
  suite: Suite
  reference?: { url: string; json: string }
}

/** The course as the server needs it: read from the very files that the page is given. */
export interface ServedCourse {
  id: string
  exercises: { id: string; title: string; formerly?: string[] }[]
  variants: ServedVariant[]
  currentId: CurrentId
  variant(exercise: string, language: string): ServedVariant | undefined
}

export function servedCourse({ catalog, site, precompiled }: Omit<CourseData, 'problems'>): ServedCourse {
  const text = (url: string): string => String(site.get(url))
  const exercises = catalog.tracks.flatMap((track) => track.exercises)
  const variants = exercises.flatMap(({ id, variants: urls }) =>
    Object.values(urls).map((url): ServedVariant => {
      const { language, revision, timeout, support, visible, hidden, reference }: Variant = JSON.parse(
        text(url),
      )
      const hiddenTests = hidden && (JSON.parse(text(hidden.url)) as ShownTests)
      return {
        exercise: id,
        language,
        revision,
        suite: {
          language,
          timeout,
          support,
          visible,
          hidden: hiddenTests,
          precompiled: precompiled.get(url),
        },
        reference: reference === undefined ? undefined : { url: reference, json: text(reference) },
      }
    }),
  )
  const bySubject = new Map(variants.map((variant) => [`${variant.language}:${variant.exercise}`, variant]))
  return {
    id: catalog.id,
    exercises,
    variants,
    currentId: currentIds(exercises),
    variant: (exercise, language) => bySubject.get(`${language}:${exercise}`),
  }
}
