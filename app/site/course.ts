import { createContext, use } from 'react'
import type { Catalog } from '../../course/site/site-data'
import { currentIds, type CurrentId } from '../../progress/standing'
import { createProgressStore, type ProgressStore } from '../storage/progress-store'

export interface Course {
  catalog: Catalog
  /** Names every database, key and channel: two courses often share one origin. */
  storageName: string
  store: ProgressStore
  currentId: CurrentId
  /** Reads the catalog again: the site may have been rebuilt since the page opened. */
  refresh: () => void
}

const stores = new Map<string, ProgressStore>()

export function openCourse(catalog: Catalog, refresh: () => void): Course {
  const storageName = `${catalog.dev ? 'etabli-dev' : 'etabli'}:${encodeURIComponent(catalog.id)}`
  const store = stores.get(storageName) ?? createProgressStore(storageName)
  stores.set(storageName, store)
  const currentId = currentIds(catalog.tracks.flatMap((track) => track.exercises))
  return { catalog, storageName, store, currentId, refresh }
}

export const CourseContext = createContext<Course | undefined>(undefined)

export function useCourse(): Course {
  const course = use(CourseContext)
  if (!course) throw new Error('useCourse needs a CourseContext')
  return course
}
