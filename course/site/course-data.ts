import { join } from 'node:path'
import type { Files } from '../../runner/suite'
import { digest } from '../system/cache'
import type { Progress } from '../system/concurrency'
import { checkFormerIds } from '../folder/exercise'
import type { Prose } from '../folder/front-matter'
import { outlineCourse } from '../folder/outline'
import { toHtml } from '../markdown/html'
import { parseMarkdown } from '../markdown/parse'
import { Problems, tidyProblems } from '../problems'
import type { RunnerPool } from '../suite/runner-pool'
import type { AuthorProblem, Catalog, Track } from './site-data'
import { type ExerciseData, exerciseData, markdownContext } from './exercise-data'
import { SiteFiles } from './site-files'

export interface CourseDataOptions {
  onProgress?: Progress
  /** Makes the author's preview. `known` holds the exercises that have not changed, by folder, and is brought up to date. */
  preview?: { events: string; known: Map<string, ExerciseData> }
}

export interface CourseData {
  catalog: Catalog
  site: SiteFiles
  /** By a variant's address. Never published: a page may be older than the runner that compiled it. */
  precompiled: Map<string, Files>
  problems: AuthorProblem[]
}

/** Everything that a site holds of its course, in memory. */
export async function courseData(
  course: string,
  pool: RunnerPool,
  { onProgress, preview }: CourseDataOptions = {},
): Promise<CourseData> {
  const problems = new Problems()
  const site = new SiteFiles()
  const { files, header, ...outline } = outlineCourse({ course }, problems)
  const context = { files, pool, preview: preview !== undefined, solutions: header?.solutions ?? false }
  const known = preview?.known ?? new Map<string, ExerciseData>()
  const folders = outline.tracks.flatMap((track) => track.exercises)
  const present = new Set(folders.map(({ folder }) => folder))
  for (const folder of known.keys()) if (!present.has(folder)) known.delete(folder)
  let done = 0
  const exercises = await pool.map(folders, async (folder) => {
    const data = known.get(folder.folder) ?? (await exerciseData(folder, context))
    known.set(folder.folder, data)
    onProgress?.(++done, folders.length)
    return data
  })
  for (const exercise of exercises) for (const [url, content] of exercise.site) site.set(url, content)
  checkFormerIds(
    exercises.map(({ identity }) => identity),
    problems,
  )

  const html = async (prose?: Prose): Promise<string> =>
    toHtml(prose ? await parseMarkdown(prose, undefined, markdownContext(files, site, problems)) : [])
  const tracks: Track[] = []
  for (const { id, title, introduction, exercises: members } of outline.tracks) {
    const summaries = members.flatMap(({ folder }) => known.get(folder)?.summary ?? [])
    if (summaries.length > 0)
      tracks.push({ id, title, introduction: await html(introduction), exercises: summaries })
  }
  if (tracks.length === 0)
    problems.warning(
      join(course, 'README.md'),
      1,
      'Ce cours ne publie aucun exercice : crée-en un avec « etabli new piste/exercice ».',
    )

  const catalog: Catalog = {
    id: header?.id ?? '',
    title: header?.title ?? 'Cours sans titre',
    introduction: await html(outline.introduction),
    tracks,
  }
  if (preview) {
    // Named for the folder, so that the editor's text outlives a broken or changed id.
    catalog.id = `dev-${digest(course).slice(0, 12)}`
    catalog.dev = { events: preview.events, problems: tidyProblems(problems.list) }
  }
  return {
    catalog,
    site,
    precompiled: new Map(
      exercises.flatMap(({ collected }) =>
        collected.flatMap(({ url, suite }) => (suite.precompiled ? [[url, suite.precompiled]] : [])),
      ),
    ),
    problems: tidyProblems([...problems.list, ...exercises.flatMap((exercise) => exercise.problems)]),
  }
}
