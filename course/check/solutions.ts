import { join } from 'node:path'
import type { Runner } from '../../runner/runner'
import type { PlannedTest, Suite } from '../../runner/suite'
import type { Verdict } from '../../runner/verdict'
import { plannedTests } from '../collect'
import { explain, placeOf } from '../explain'
import type { VariantSources, WrongSolution } from '../folder/variant'
import { nearest, type Problems } from '../problems'

/** Whether it got as far as the tests. */
export function loaded(verdict: Verdict): boolean {
  if (verdict.status === 'compile-error' || verdict.status === 'load-error') return false
  return verdict.tests.some(({ status }) => status !== 'not-run' && status !== 'skipped')
}

function reportLoading(
  subject: string,
  verdict: Verdict,
  path: string,
  variant: VariantSources,
  problems: Problems,
): void {
  const problem = 'problem' in verdict ? verdict.problem : undefined
  const [file, line] = placeOf(problem, variant, path) ?? [path, 1]
  problems.error(
    file,
    line,
    `${subject} doit se charger sans erreur, pour que les tests soient lancés. ${problem ? explain(problem) : ''}`,
  )
}

function checkTitles(suite: Suite, { folder }: VariantSources, problems: Problems): void {
  const places = new Map<string, string>()
  for (const { title, group, file, lines } of plannedTests(suite)) {
    const place = `${file}:${lines[0]}`
    const first = places.get(title)
    // The cases of one `each` may share a title: their rank tells them apart.
    if (first && !(group && first === place)) {
      problems.error(
        join(folder, file),
        lines[0],
        `Le titre « ${title} » est déjà celui du test de ${first} : donne-lui un titre distinct.`,
      )
    } else places.set(title, place)
  }
}

async function checkStarter(
  runner: Runner,
  suite: Suite,
  variant: VariantSources,
  problems: Problems,
): Promise<void> {
  const path = join(variant.folder, variant.language.files.starter)
  const verdict = await runner.run(suite, variant.starter, { reveal: true })
  if (verdict.status === 'passed') {
    problems.error(
      path,
      1,
      'Le code de départ réussit déjà tous les tests : retire-lui la solution, ou ajoute un test.',
    )
  } else if (!loaded(verdict)) reportLoading('Le code de départ', verdict, path, variant, problems)
  else if ('problem' in verdict)
    problems.warning(path, 1, `Le code de départ ne va pas au bout des tests. ${explain(verdict.problem)}`)
}

/** As people type them: any space, either apostrophe, `>` for `›`. */
function comparable(title: string): string {
  return title.replace(/\s+/g, ' ').replaceAll('’', "'").replaceAll(' > ', ' › ').trim()
}

function titlesOf({ title, group }: PlannedTest): string[] {
  return [title, group?.title, group?.written].filter((name) => name !== undefined)
}

/** A test answers to its title, to that of its cases, and to those of the groups around it. */
function answersTo(test: PlannedTest, name: string): boolean {
  return (
    !test.skipped &&
    titlesOf(test).some((title) => ` › ${comparable(title)} › `.includes(` › ${comparable(name)} › `))
  )
}

async function checkWrong(
  runner: Runner,
  suite: Suite,
  { path, source, rejectedBy }: WrongSolution,
  variant: VariantSources,
  problems: Problems,
): Promise<void> {
  if (!rejectedBy) {
    return problems.error(
      path,
      1,
      `Nomme en première ligne le test qui rejette cette solution : ${variant.language.comment} rejected-by: Titre du test`,
    )
  }
  const files = [suite.visible, suite.hidden].flatMap((file) =>
    file?.tests.some((test) => answersTo(test, rejectedBy)) ? [file] : [],
  )
  if (files.length === 0) {
    const meant = nearest(
      rejectedBy,
      plannedTests(suite)
        .filter(({ skipped }) => !skipped)
        .flatMap(titlesOf),
    )
    return problems.error(
      path,
      1,
      `Aucun test lancé ne s’appelle « ${rejectedBy} ».${meant ? ` Voulais-tu écrire « ${meant} » ?` : ''}`,
    )
  }

  let advice = 'renforce ce test, ou corrige la ligne rejected-by'
  for (const file of files) {
    // Alone, so that a hidden test runs whatever the visible ones would say.
    const verdict = await runner.run({ ...suite, visible: file, hidden: undefined }, source, { reveal: true })
    if (!loaded(verdict)) return reportLoading('Cette solution fausse', verdict, path, variant, problems)
    const named = new Set(file.tests.flatMap((test, index) => (answersTo(test, rejectedBy) ? index : [])))
    const failures = verdict.tests.flatMap(({ status }, index) =>
      status === 'failed' || status === 'timeout' ? index : [],
    )
    if (failures.some((index) => named.has(index))) return
    const other = verdict.tests[failures[0] ?? -1]
    if (other) advice = `elle échoue à « ${other.title} ». Nomme plutôt ce test, ou renforce l’autre`
  }
  problems.error(path, 1, `Le test « ${rejectedBy} » ne rejette pas cette solution fausse : ${advice}.`)
}

/** All that is proved beside the reference: titles are distinct, the starter fails, each wrong solution is rejected. */
export async function checkSolutions(
  runner: Runner,
  suite: Suite,
  variant: VariantSources,
  problems: Problems,
): Promise<void> {
  checkTitles(suite, variant, problems)
  await checkStarter(runner, suite, variant, problems)
  for (const wrong of variant.wrong) await checkWrong(runner, suite, wrong, variant, problems)
}
