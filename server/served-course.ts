import { codeDigest, digest } from '../course/system/cache'
import type { ShownTests, Variant } from '../course/site/site-data'
import type { CourseData } from '../course/site/course-data'
import { type CurrentId, currentIds } from '../progress/standing'
import type { Suite } from '../runner/suite'

export interface ServedVariant {
  exercise: string
  language: string
  /** Names the tests, as a page's attempts do. */
  revision: string
  suite: Suite
  /** Names all that a verdict depends on besides the code: tests, data, helpers, time limit and Établi itself. */
  suiteKey: string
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

export function servedCourse(
  { catalog, site, precompiled }: Omit<CourseData, 'problems'>,
  release = codeDigest(),
): ServedCourse {
  const text = (url: string): string => String(site.get(url))
  const exercises = catalog.tracks.flatMap((track) => track.exercises)
  const variants = exercises.flatMap(({ id, variants: urls }) =>
    Object.values(urls).map((url): ServedVariant => {
      const { language, revision, timeout, support, visible, hidden, reference }: Variant = JSON.parse(
        text(url),
      )
      const hiddenTests = hidden && (JSON.parse(text(hidden.url)) as ShownTests)
      const suite = { language, timeout, support, visible, hidden: hiddenTests }
      return {
        exercise: id,
        language,
        revision,
        suite: { ...suite, precompiled: precompiled.get(url) },
        suiteKey: digest(JSON.stringify([release, suite])).slice(0, 20),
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
