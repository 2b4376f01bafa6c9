import { afterAll } from 'vitest'
import { diagnosisOf } from '../../app/features/feedback/diagnosis'
import { inquire } from '../../app/features/feedback/inquiry'
import { languages } from '../../app/languages'
import { createLocalRunner } from '../../runner/node/local-runner'
import type { LanguageId } from '../../runner/language-ids'

/** What the page does after a run, on this machine's runner. */
export async function diagnosing(id: LanguageId) {
  const runner = createLocalRunner(id, { trusted: true })
  afterAll(() => runner.dispose())
  const { solutionFile: file, loadFeedback } = languages[id]
  const { feedbackLanguage: language } = await loadFeedback()

  async function diagnose(suite, source, starter = '') {
    const verdict = await runner.run(suite, source)
    const scene = { language, file, source, starter, files: { ...suite.support, ...suite.visible.files } }
    const found = await inquire(suite, verdict, scene, runner.run)
    const problems = [verdict, ...verdict.tests].flatMap((holder) => holder.problem ?? [])
    const diagnoses = problems.flatMap((problem) => found.get(problem) ?? diagnosisOf(problem, scene) ?? [])
    return { verdict, problems, diagnoses }
  }

  return { runner, language, diagnose }
}

/** `words` are alternatives, separated by bars. */
export function holdsOneOf(words: string): RegExp {
  return new RegExp(words.replace(/[.*+?^${}()[\]\\]/g, '\\$&').replaceAll(' ', '\\s'))
}
