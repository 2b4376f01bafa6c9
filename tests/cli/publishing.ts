import { join } from 'node:path'
import { expect } from 'vitest'
import { buildCourse, problemsOf } from '../../course/built/built-course'
import { publishCourse, type Site } from '../../course/site/publish-course'
import type { RunnerPool } from '../../course/suite/runner-pool'

/** Builds the sound course in `folder`'s `exercises/`, in this process and without writing a site. */
export async function built(pool: RunnerPool, folder: string) {
  const course = await buildCourse(join(folder, 'exercises'), pool)
  expect(problemsOf(course).filter(({ severity }) => severity === 'error')).toEqual([])
  return course
}

/** All that a site holds of its course, as text by URL. */
export function textsOf({ catalog, files }: Site): Record<string, string> {
  const texts = [...files].map(([url, content]) => [url, String(content)])
  return { 'course.json': JSON.stringify(catalog), ...Object.fromEntries(texts) }
}

export async function published(pool: RunnerPool, folder: string) {
  return textsOf(await publishCourse(await built(pool, folder)))
}
