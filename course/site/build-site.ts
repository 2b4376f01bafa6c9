import { buildCourse, type BuiltCourse, problemsOf } from '../built/built-course'
import { pruneCache } from '../system/cache'
import type { Progress } from '../system/concurrency'
import { isInside } from '../folder/files'
import { AuthorError, hasErrors, Problems, shownPath } from '../problems'
import { withRunners } from '../suite/runner-pool'
import { publishCourse, type Site } from './publish-course'
import type { AuthorProblem, Catalog } from './site-data'
import { warnOfVanishedIds } from './vanished'
import { appFolder, earlierFiles, writeSite } from './write-site'

export interface BuiltSite {
  course: BuiltCourse
  site: Site
  problems: AuthorProblem[]
}

/** Writes the site of a course. When its problems hold an error, `out` is left as it was. */
export async function buildSite(
  root: string,
  out: string,
  onProgress?: Progress,
  marks?: Pick<Catalog, 'classroom'>,
): Promise<BuiltSite> {
  if (isInside(out, root))
    throw new AuthorError(
      `« ${shownPath(out)} » contient le cours lui-même : choisis un autre dossier avec --out.`,
    )
  // Both refuse at once, rather than after the whole course has run.
  appFolder()
  earlierFiles(out)
  const course = await withRunners((pool) => buildCourse(root, pool, { onProgress }))
  const site = await publishCourse(course)
  const problems = problemsOf(course)
  const notices = new Problems()
  if (!hasErrors(problems)) {
    warnOfVanishedIds(root, out, site.catalog, notices)
    await writeSite(out, { ...site, catalog: { ...site.catalog, ...marks } })
  }
  await pruneCache()
  return { course, site, problems: [...problems, ...notices.list] }
}
