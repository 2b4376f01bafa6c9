import { diagnosisOf } from '../../app/features/feedback/diagnosis'
import { inquire } from '../../app/features/feedback/inquiry'
import { feedbackLanguage as python } from '../../app/features/feedback/python/python-feedback'
import { feedbackLanguage as typescript } from '../../app/features/feedback/typescript/typescript-feedback'
import type { LanguageId } from '../../runner/language-ids'
import { localRunner } from '../shared-runners'

/** What the page does after a run, on this machine's runner. */
export function diagnosing(id: LanguageId) {
  const runner = localRunner(id, { trusted: true })
  const language = { python, typescript }[id]

  /** The page is never shown a hidden test's problem, so a revealed one is left out. */
  async function explain(suite, verdict, work, starter = {}) {
    const scene = { language, work, starter, files: { ...suite.support, ...suite.visible.files } }
    const found = await inquire(suite, verdict, scene, runner.watchCalls)
    const holders = [verdict, ...verdict.tests.filter(({ hidden }) => !hidden)]
    const problems = holders.flatMap((holder) => holder.problem ?? [])
    const diagnoses = holders.flatMap(({ problem, input }) =>
      problem ? (found.get(problem) ?? diagnosisOf(problem, scene, input) ?? []) : [],
    )
    return { verdict, problems, diagnoses }
  }

  async function diagnose(suite, work, starter = {}) {
    return explain(suite, await runner.run(suite, work), work, starter)
  }

  return { runner, language, explain, diagnose }
}

/** `words` are alternatives, separated by bars. */
export function holdsOneOf(words: string): RegExp {
  return new RegExp(words.replace(/[.*+?^${}()[\]\\]/g, '\\$&').replaceAll(' ', '\\s'))
}
