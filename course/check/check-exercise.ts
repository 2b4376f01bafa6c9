import type { LanguageId } from '../../runner/language-ids'
import { collectSuite } from '../collect'
import { type Exercise, loadExercise } from '../folder/exercise'
import type { CourseFiles } from '../folder/files'
import type { ExerciseFolder } from '../folder/outline'
import { Problems, tidyProblems } from '../problems'
import type { RunnerPool } from '../runner-pool'
import type { AuthorProblem } from '../site-data'
import { checkProse } from './check-prose'
import type { Proven } from './mutants'
import { checkSolutions } from './solutions'

export interface CheckedExercise {
  exercise: Exercise
  proven: Proven[]
  problems: AuthorProblem[]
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
        await checkSolutions(runner, suite, variant, problems)
        return passed ? [{ exercise: exercise.id, variant, suite }] : []
      }),
    )

  const [proven] = await Promise.all([
    Promise.all(running),
    checkProse(exercise.statement, 'text', files, problems),
    checkProse(exercise.hints, 'hints', files, problems),
  ])
  return { exercise, proven: proven.flat(), problems: tidyProblems(problems.list) }
}
