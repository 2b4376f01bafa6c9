import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Exercise, loadExercise } from '../../course/folder/exercise'
import { outlineCourse } from '../../course/folder/outline'
import type { VariantSources } from '../../course/folder/variant'
import { installLock, lockName } from '../../course/packages/npm/npm-command'
import { Problems } from '../../course/problems'
import type { LanguageId } from '../../runner/language-ids'
import type { Files } from '../../runner/suite'

export const shippedCourse = join(import.meta.dirname, '../../exercises')
export const firstKataId = 'ai-engineering/tool-use-definir-des-outils'

let katas: Exercise[] | undefined

/** The katas, without the lessons. They are read once, so no test may change them. */
export function shippedExercises(): Exercise[] {
  return (katas ??= readKatas())
}

function readKatas(): Exercise[] {
  const problems = new Problems()
  const { files, tracks } = outlineCourse({ course: shippedCourse }, problems)
  return tracks
    .flatMap(({ exercises }) => exercises.map((folder) => loadExercise(files, folder, problems)))
    .filter(({ variants }) => variants.length > 0)
}

export function shippedVariants(language: LanguageId): (VariantSources & { id: string })[] {
  return shippedExercises().flatMap(({ id, variants }) =>
    variants.filter((variant) => variant.language.id === language).map((variant) => ({ ...variant, id })),
  )
}

/** Its sources then run only once a build has added the packages. */
export function needsPackages({ packageImports }: VariantSources): boolean {
  return packageImports.published.length > 0
}

/** Gives the folder in which npm installed the course's packages. */
export function installShippedPackages(): Promise<string> {
  return installLock(JSON.parse(readFileSync(join(shippedCourse, lockName), 'utf8')).packages)
}

/** The reference, the starter and each wrong solution of every shipped exercise that needs no package. */
export function shippedSolutions(
  language: LanguageId,
): { name: string; sources: VariantSources['suite']; solution: Files }[] {
  const variants = shippedVariants(language).filter((variant) => !needsPackages(variant))
  return variants.flatMap(({ id, suite, reference, starter, wrong }) =>
    [{ name: 'reference', files: reference }, { name: 'starter', files: starter }, ...wrong].map(
      ({ name, files }) => ({
        name: `${id} ${name}`,
        sources: suite,
        solution: files,
      }),
    ),
  )
}

export function firstKata(language: LanguageId): VariantSources {
  return shippedVariants(language).find(({ id }) => id === firstKataId)!
}

/** Those of the shipped course. */
export const shippedLanguages = ['typescript', 'python'] as const
