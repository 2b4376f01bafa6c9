import type { LanguageId } from '../../runner/language-ids'
import { type BuiltVariant, builtVariant } from '../built/built-variant'
import { keepSuite } from '../suite/cached-suite'
import { collectSuite } from '../suite/collect'
import { type Exercise, loadExercise } from '../folder/exercise'
import type { CourseFiles } from '../folder/files'
import type { ExerciseFolder } from '../folder/outline'
import type { VariantSources } from '../folder/variant'
import { withPackages } from '../packages/with-packages'
import { Problems, tidyProblems } from '../problems'
import { checkProject } from '../project/check-project'
import { loadProjects } from '../project/load-project'
import type { RunnerPool } from '../suite/runner-pool'
import { keepsExampleHints } from '../folder/scaffold'
import type { AuthorProblem } from '../site/site-data'
import { checkProse } from './check-prose'
import { checkTrial } from './check-trial'
import { warnNearLimits, withPageLimits } from './page-limits'
import { checkSolutions } from './solutions/check-solutions'

export interface CheckedExercise {
  exercise: Exercise
  /** The languages whose reference passes. */
  proven: BuiltVariant[]
  problems: AuthorProblem[]
}

export async function checkExercise(
  pool: RunnerPool,
  files: CourseFiles,
  folder: ExerciseFolder,
  languages: readonly LanguageId[],
  beforeRuns?: (sources: VariantSources) => void,
): Promise<CheckedExercise> {
  const problems = new Problems(true)
  const exercise = loadExercise(files, folder, problems)
  const running = exercise.variants
    .filter(({ language }) => languages.includes(language.id))
    .map(async (written) => {
      const sources = await withPackages(written, problems)
      if (!sources) return []
      beforeRuns?.(sources)
      return withPageLimits(pool, sources, async (runner): Promise<BuiltVariant[]> => {
        const collected = await collectSuite(runner, sources, problems)
        if (!collected) return []
        keepSuite(sources, collected)
        const variant = builtVariant(exercise.id, sources, collected.suite)
        warnNearLimits(runner, collected, sources, problems)
        await checkSolutions(runner, variant, problems)
        if (collected.passed) await checkTrial(runner, variant, problems)
        return collected.passed ? [variant] : []
      })
    })

  const { statement, hints } = exercise
  if (statement && hints && keepsExampleHints(statement.text, hints.text))
    problems.warning(
      hints.path,
      1,
      'Ces indices sont ceux de l’exemple : récris-les, ou supprime ce fichier.',
    )

  const [proven] = await Promise.all([
    Promise.all(running),
    checkProse(statement, exercise.kind === 'lesson' ? 'lesson' : 'text', files, problems),
    checkProse(hints, 'hints', files, problems),
    ...loadProjects(files, exercise, problems)
      .filter(({ language }) => languages.includes(language.id))
      .map((project) => pool.use(project.language.id, (runner) => checkProject(runner, project, problems))),
  ])
  return { exercise, proven: proven.flat(), problems: tidyProblems(problems.list) }
}
