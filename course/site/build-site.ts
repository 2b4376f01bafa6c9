import { pruneCache } from '../system/cache'
import type { Progress } from '../system/concurrency'
import { isInside } from '../folder/files'
import { AuthorError, hasErrors, Problems, shownPath } from '../problems'
import { withRunners } from '../suite/runner-pool'
import type { Catalog } from './site-data'
import { type CourseData, courseData } from './course-data'
import { warnOfVanishedIds } from './vanished'
import { appFolder, earlierFiles, writeSite } from './write-site'

/** Writes the site of a course. When its problems hold an error, `out` is left as it was. */
export async function buildSite(
  course: string,
  out: string,
  onProgress?: Progress,
  marks?: Pick<Catalog, 'classroom'>,
): Promise<CourseData> {
  if (isInside(out, course))
    throw new AuthorError(
      `« ${shownPath(out)} » contient le cours lui-même : choisis un autre dossier avec --out.`,
    )
  // Both refuse at once, rather than after the whole course has run.
  appFolder()
  earlierFiles(out)
  const data = await withRunners((pool) => courseData(course, pool, { onProgress }))
  const notices = new Problems()
  if (!hasErrors(data.problems)) {
    warnOfVanishedIds(course, out, data.catalog, notices)
    await writeSite(out, { ...data, catalog: { ...data.catalog, ...marks } })
  }
  await pruneCache()
  return { ...data, problems: [...data.problems, ...notices.list] }
}
