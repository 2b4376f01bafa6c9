import { join } from 'node:path'
import type { Files, SuiteSources } from '../../runner/suite'
import { digest } from '../system/cache'
import type { Language } from '../languages/language'
import { lineFinder } from '../text/lines'
import { hasErrors, Problems } from '../problems'
import type { CourseFiles } from './files'
import { SourceGraph } from './source-graph'
import { checkUnusedFiles } from './unused-files'
import { loadWrong, type WrongSolution } from './wrong-solutions'

/** The code of one exercise in one language. */
export interface VariantSources {
  language: Language
  files: CourseFiles
  folder: string
  revision: string
  starter: Files
  reference: Files
  /** Without the data files that only running the reference finds. */
  suite: SuiteSources
  tabs: string[]
  wrong: WrongSolution[]
}

const roles = {
  starter: 'le code de départ',
  solution: 'la solution de référence',
  visible: 'les tests visibles',
}

export function loadVariant(
  files: CourseFiles,
  folder: string,
  language: Language,
  timeout: number,
  report: Problems,
): VariantSources | undefined {
  const problems = new Problems(report.proving)
  const names = language.files
  const listing = files.list(folder)
  const graph = new SourceGraph(files, folder, language, problems)
  for (const role of ['starter', 'solution', 'visible'] as const) {
    if (!listing.has(names[role]))
      problems.error(
        join(folder, names[role]),
        1,
        `Il manque ce fichier, qui contient ${roles[role]} : crée-le.`,
      )
  }
  const starter = graph.read(names.starter, names.solution)?.text
  const reference = graph.read(names.solution)?.text
  const visible = graph.read(names.visible)?.text
  const hidden = graph.read(names.hidden)?.text
  const support = graph.importsOf(names.starter, names.solution, names.visible)
  const hiddenImports = graph.importsOf(names.hidden)

  checkUnusedFiles(files, folder, language, graph, problems)

  const frenchHint = hidden?.search(new RegExp(`^[ \\t]*${language.comment} *indice\\s*:`, 'im')) ?? -1
  if (hidden && frenchHint !== -1) {
    problems.warning(
      join(folder, names.hidden),
      lineFinder(hidden)(frenchHint),
      `L’élève ne verra pas cet indice : commence-le par « ${language.comment} hint: ».`,
    )
  }

  const readable = !hasErrors(problems.list)
  const wrong = loadWrong(files, folder, language, graph, support, problems)
  for (const problem of problems.list) report.list.push(problem)
  if (!readable || starter === undefined || reference === undefined || visible === undefined) return undefined

  const onlyHidden = Object.entries(hiddenImports).filter(([path]) => !(path in support))
  return {
    language,
    files,
    folder,
    revision: digest(
      JSON.stringify([language.id, visible, hidden, graph.importsOf(names.visible, names.hidden)]),
    ).slice(0, 16),
    starter: { [names.solution]: starter },
    reference: { [names.solution]: reference },
    suite: {
      language: language.id,
      timeout,
      support,
      visible: { path: names.visible, files: { [names.visible]: visible } },
      ...(hidden !== undefined && {
        hidden: { path: names.hidden, files: { [names.hidden]: hidden, ...Object.fromEntries(onlyHidden) } },
      }),
    },
    // What the learner's own code imports comes before what only the tests do.
    tabs: Object.keys({ ...graph.importsOf(names.starter), ...graph.importsOf(names.visible) }).filter(
      (path) => support[path]?.trim() && !/\p{Cs}/u.test(support[path]),
    ),
    wrong,
  }
}
