import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { languageIds } from '../../runner/language-ids'
import { isLanguageId } from '../languages'
import { AuthorError, shownPath } from '../problems'
import { isClutter } from './files'

/** A course, or one of its tracks or exercises. All three are absolute paths. */
export interface Scope {
  course: string
  track?: string
  exercise?: string
}

const defaultFolder = 'exercises'

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory()
}

function declares(folder: string, key: string): boolean {
  const path = join(folder, 'README.md')
  if (!existsSync(path) || !statSync(path).isFile()) return false
  const [before, header] = readFileSync(path, 'utf8').split(/^\uFEFF?---\s*$/m)
  return before?.trim() === '' && new RegExp(`^${key}\\s*:`, 'm').test(header ?? '')
}

function isExercise(folder: string): boolean {
  return declares(folder, '(level|xp)') || languageIds.some((id) => isFolder(join(folder, id)))
}

function holdsExercises(folder: string): boolean {
  return readdirSync(folder).some(
    (name) => !isClutter(name) && name !== 'lib' && isExercise(join(folder, name)),
  )
}

/** Tells what a folder is from what it holds, so that a track or an exercise can be checked alone. */
export function locate(given?: string): Scope {
  let folder = resolve(given ?? (isFolder(defaultFolder) ? defaultFolder : '.'))
  if (!isFolder(folder)) throw new AuthorError(`Le dossier « ${shownPath(folder)} » n’existe pas.`)
  if (declares(folder, 'id') && !isExercise(folder)) return { course: folder }
  if (declares(join(folder, defaultFolder), 'id')) return { course: join(folder, defaultFolder) }
  if (isLanguageId(basename(folder)) && declares(dirname(folder), '(level|xp)')) folder = dirname(folder)

  const parent = dirname(folder)
  // A track may be named for a language, which makes its course look like an exercise.
  const holdsTrack = languageIds.some((id) => isFolder(join(folder, id)) && holdsExercises(join(folder, id)))
  if (isExercise(folder) && !holdsTrack && !declares(folder, 'solutions'))
    return { course: dirname(parent), track: parent, exercise: folder }
  if (!holdsTrack && (declares(parent, 'id') || holdsExercises(folder)))
    return { course: parent, track: folder }
  if (given === undefined && !isFolder(defaultFolder) && !declares(folder, 'title')) {
    throw new AuthorError(
      'Il n’y a pas de cours ici. Indique son dossier, ou crée-en un avec « etabli init mon-cours ».',
    )
  }
  return { course: folder }
}

/** For the commands that work on a whole course. */
export function locateCourse(given?: string): string {
  const { course, track, exercise } = locate(given)
  if (!track || (given === undefined && declares(course, 'id'))) return course
  const advice = declares(course, 'id')
    ? `indique le dossier du cours, « ${shownPath(course)} »`
    : 'crée un cours avec « etabli init mon-cours », puis places-y la piste'
  throw new AuthorError(
    `« ${shownPath(exercise ?? track)} » est ${exercise ? 'un exercice' : 'une piste'}, pas un cours : ${advice}.`,
  )
}
