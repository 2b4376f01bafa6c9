import { resolve } from 'node:path'
import { locateCourse } from '../course/folder/locate'
import { AuthorError, hasErrors, shownPath } from '../course/problems'
import type { Catalog } from '../course/site-data'
import { buildSite } from '../course/site/build-site'
import { colors, counted, problemCounts, problemLine, progress } from './terminal'
import type { Arguments } from './usage'

/** Builds a site and prints its problems. Throws when one of them is an error. */
export async function buildOrRefuse(course: string, out: string): Promise<Catalog> {
  const slow = setTimeout(
    () =>
      console.error('Construction du site… La première est la plus longue : elle compresse l’application.'),
    4_000,
  )
  const { catalog, problems } = await buildSite(course, out, progress('Exercices')).finally(() =>
    clearTimeout(slow),
  )
  for (const problem of problems) console.error(problemLine(problem))
  if (hasErrors(problems))
    throw new AuthorError(`\nLe site n’a pas été construit : ${problemCounts(problems)}.`)
  return catalog
}

export async function run({ positionals: [folder], values }: Arguments): Promise<number> {
  const out = resolve(values.get('out') ?? '')
  const { tracks } = await buildOrRefuse(locateCourse(folder), out)
  const count = tracks.flatMap(({ exercises }) => exercises).length
  console.log(`${colors.green('✓')} Site écrit dans ${shownPath(out)} : ${counted(count, 'exercice')}.`)
  return 0
}
