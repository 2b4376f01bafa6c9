import { basename } from 'node:path'
import type { Verdict } from '../../runner/verdict/verdict'
import { CourseFiles, readText } from '../folder/files'
import { exerciseHeader } from '../folder/headers'
import { locate } from '../folder/locate'
import { exerciseId, readReadme } from '../folder/outline'
import { loadVariant } from '../folder/variant'
import { languageOfFile, languages } from '../languages/languages'
import { createLocalRunner } from '../../runner/node/local-runner'
import { AuthorError, Problems, shownPath } from '../problems'
import { withRunners } from '../suite/runner-pool'
import { buildVariant } from './built-variant'

/** The verdict of one file, which may be a stranger's. There is none when `problems` gains what prevents it. */
export async function judgeFile(
  folder: string,
  path: string,
  reveal: boolean,
  problems: Problems,
): Promise<Verdict | undefined> {
  const { course, exercise } = locate(folder)
  if (!exercise) throw new AuthorError(`« ${folder} » n’est pas le dossier d’un exercice.`)
  const language = languageOfFile(path)
  if (!language) {
    throw new AuthorError(
      `Le nom de « ${shownPath(path)} » doit finir par ${Object.values(languages)
        .map(({ extension }) => extension)
        .join(' ou ')}.`,
    )
  }
  const files = new CourseFiles(course)
  const code = files.find(exercise, language.id)
  if (code?.kind !== 'folder') throw new AuthorError(`Cet exercice n’existe pas en ${language.name}.`)

  const source = readText({ name: basename(path), path, kind: 'file' }, problems)
  const header = readReadme(files, exercise, exerciseHeader, problems)?.header
  const sources = header && loadVariant(files, code.path, language, header.timeout, problems)
  if (source === undefined || !sources) return undefined
  const variant = await withRunners((pool) => buildVariant(pool, exerciseId(exercise), sources, problems))
  if (!variant) return undefined
  const runner = createLocalRunner(language.id)
  try {
    return await runner.run(variant.suite, { [language.files.solution]: source }, { reveal, grading: true })
  } finally {
    runner.dispose()
  }
}
