import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import type { Problems } from '../problems'
import type { Catalog } from './site-data'
import { catalogUrl } from './site-files'

const earlierSchema = z.object({
  id: z.string(),
  tracks: z.array(z.object({ exercises: z.array(z.object({ id: z.string() })) })),
})

/** Progress follows ids: says which of those that the site in `out` publishes would lead nowhere. */
export function warnOfVanishedIds(course: string, out: string, catalog: Catalog, problems: Problems): void {
  // The second is the catalog of a site that 0.3.0 built.
  const path = join(out, existsSync(join(out, catalogUrl)) ? catalogUrl : 'catalog.json')
  let earlier: z.infer<typeof earlierSchema>
  try {
    earlier = earlierSchema.parse(JSON.parse(readFileSync(path, 'utf8')))
  } catch {
    return
  }
  const warn = (message: string): undefined => problems.warning(join(course, 'README.md'), 1, message)
  if (earlier.id !== catalog.id)
    return warn(
      `Le site précédent avait l’identifiant « ${earlier.id} ». Si c’est le même cours, rétablis sa ligne « id », sans quoi tes élèves ne retrouveront pas leur travail.`,
    )
  const known = new Set(
    catalog.tracks.flatMap(({ exercises }) =>
      exercises.flatMap(({ id, formerly = [] }) => [id, ...formerly]),
    ),
  )
  for (const { id } of earlier.tracks.flatMap(({ exercises }) => exercises))
    if (!known.has(id))
      warn(
        `L’exercice ${id} quitte le site. Si tu l’as renommé, ajoute « formerly: [${id}] » à son en-tête : tes élèves y retrouveront leur travail.`,
      )
}
