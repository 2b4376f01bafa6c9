import type { LanguageId } from '../../runner/language-ids'
import { collectSuite } from '../collect'
import { type Exercise, loadExercise } from '../folder/exercise'
import type { CourseFiles } from '../folder/files'
import type { ExerciseFolder } from '../folder/outline'
import type { LinkContext } from '../markdown/links'
import { parseHints, parseMarkdown } from '../markdown/parse'
import { Problems } from '../problems'
import type { RunnerPool } from '../runner-pool'
import type { AuthorProblem } from '../site-data'
import type { Proven } from './mutants'
import { checkStarter, checkTitles, checkWrong } from './solutions'

export interface CheckedExercise {
  exercise: Exercise
  proven: Proven[]
  problems: AuthorProblem[]
}

/** Follows links without publishing anything. */
export function checkingLinks(files: CourseFiles, problems: Problems): LinkContext {
  return { files, problems, attach: () => 'files/' }
}

export async function checkExercise(
  pool: RunnerPool,
  files: CourseFiles,
  folder: ExerciseFolder,
  languages: readonly LanguageId[],
): Promise<CheckedExercise> {
  const problems = new Problems()
  const exercise = loadExercise(files, folder, problems)
  const running = exercise.variants
    .filter(({ language }) => languages.includes(language.id))
    .map((variant) =>
      pool.use(variant.language.id, async (runner): Promise<Proven[]> => {
        const collected = await collectSuite(runner, variant, problems)
        if (!collected) return []
        const { suite, passed } = collected
        checkTitles(suite, variant, problems)
        await checkStarter(runner, suite, variant, problems)
        for (const wrong of variant.wrong) await checkWrong(runner, suite, wrong, variant, problems)
        return passed ? [{ exercise: exercise.id, variant, suite }] : []
      }),
    )

  // Once, with the blocks of every language in place.
  const links = checkingLinks(files, problems)
  if (exercise.statement) parseMarkdown(exercise.statement, undefined, links)
  if (exercise.hints) parseHints(exercise.hints, undefined, links)
  return { exercise, proven: (await Promise.all(running)).flat(), problems: problems.list }
}
