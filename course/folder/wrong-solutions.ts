import type { Files } from '../../runner/suite'
import type { Language } from '../languages/language'
import type { Problems } from '../problems'
import { type CourseFiles, outsideMessage } from './files'
import type { SourceGraph } from './source-graph'

export interface WrongSolution {
  name: string
  path: string
  files: Files
  /** The title of a test or of a group. */
  rejectedBy?: string
}

export function loadWrong(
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
    if (!name.endsWith(language.extension)) {
      if (!name.endsWith('.md'))
        problems.warning(
          path,
          1,
          `Ceci n’est pas vérifié : une solution fausse est un fichier ${language.extension}, placé directement dans wrong/.`,
        )
      return []
    }
    const source = graph.read(`wrong/${name}`, language.files.solution)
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
    return [{ name, path, files: { [language.files.solution]: source.text }, rejectedBy }]
  })
}
