import { join } from 'node:path'
import type { Files, SuiteSources } from '../../runner/suite'
import { digest } from '../cache'
import type { Language } from '../language'
import { hasErrors, nearest, Problems } from '../problems'
import { type CourseFiles, outsideMessage } from './files'
import { SourceGraph } from './source-graph'

export interface WrongSolution {
  name: string
  path: string
  source: string
  /** The title of a test or of a group. */
  rejectedBy?: string
}

/** The code of one exercise in one language. */
export interface VariantSources {
  language: Language
  folder: string
  revision: string
  starter: string
  reference: string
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
  const problems = new Problems()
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

  // A misnamed test file would be left out in silence, and wrong solutions would then pass.
  const absent = [...Object.values(names), 'wrong'].filter((name) => !listing.has(name))
  for (const { name, path } of listing.values()) {
    if (graph.has(name) || Object.values(names).includes(name)) continue
    const meant = nearest(name, absent, name.includes('.') ? 2 : 1)
    if (meant) problems.error(path, 1, `Ce nom n’est pas reconnu. Voulais-tu écrire « ${meant} » ?`)
    else if (language.testFileName.test(name) && !/cop(y|ie)/i.test(name)) {
      problems.error(
        path,
        1,
        `Ce fichier ne serait jamais lancé : mets son contenu dans ${names.visible} ou ${names.hidden}.`,
      )
    }
  }

  const readable = !hasErrors(problems.list)
  const wrong = loadWrong(files, folder, language, graph, support, problems)
  report.list.push(...problems.list)
  if (!readable || starter === undefined || reference === undefined || visible === undefined) return undefined

  const onlyHidden = Object.entries(hiddenImports).filter(([path]) => !(path in support))
  return {
    language,
    folder,
    revision: digest(
      JSON.stringify([language.id, visible, hidden, graph.importsOf(names.visible, names.hidden)]),
    ).slice(0, 16),
    starter,
    reference,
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
      (path) => support[path]?.trim(),
    ),
    wrong,
  }
}

function loadWrong(
  files: CourseFiles,
  folder: string,
  language: Language,
  graph: SourceGraph,
  support: Files,
  problems: Problems,
): WrongSolution[] {
  const wrong = files.list(folder).get('wrong')
  if (wrong?.kind === 'outside') problems.error(wrong.path, 1, outsideMessage)
  if (wrong?.kind !== 'folder') return []
  return [...files.list(wrong.path).values()].flatMap(({ name, path }) => {
    const source = name.endsWith(language.extension) && graph.read(`wrong/${name}`, language.files.solution)
    if (!source) return []
    for (const [imported, line] of source.imports) {
      if (imported in support) continue
      problems.error(
        path,
        line,
        `L’élève ne peut pas importer « ${imported} », qui n’est pas publié : importe-le aussi dans le code de départ.`,
      )
    }
    const rejectedBy = new RegExp(`^\\s*${language.comment}\\s*rejected-by\\s*:(.*)`, 'i')
      .exec(source.text)?.[1]
      ?.trim()
    return [{ name, path, source: source.text, rejectedBy }]
  })
}
