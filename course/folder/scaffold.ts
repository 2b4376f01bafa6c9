import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { customAlphabet } from 'nanoid'
import type { LanguageId } from '../../runner/language-ids'
import { isClutter } from './files'
import { folderWithSlug } from './locate'
import { isSlug, slugify, slugOf, titleFromSlug } from './names'
import { packageFile } from '../system/package-files'
import { AuthorError, shownPath } from '../problems'

function writeReadme(template: string, folder: string, values: Record<string, string>): void {
  const text = readFileSync(packageFile('templates', template, 'README.md'), 'utf8')
  mkdirSync(folder, { recursive: true })
  writeFileSync(
    join(folder, 'README.md'),
    text.replace(/\{\{(\w+)\}\}/g, (_, key: string) => JSON.stringify(values[key])),
    { flag: 'wx' },
  )
}

export function createCourse(folder: string): void {
  if (existsSync(join(folder, 'README.md'))) {
    throw new AuthorError(
      `« ${shownPath(folder)} » contient déjà un README.md, qui n’a pas été touché : choisis un nouveau dossier.`,
    )
  }
  const name = basename(folder).normalize()
  // The id names learners' storage, and two courses called « cours » may well share a host.
  const id = `${slugify(name).slice(0, 60)}-${customAlphabet('abcdefghijkmnpqrstuvwxyz23456789', 6)()}`
  writeReadme('course', folder, { title: titleFromSlug(name).slice(0, 100), id })
}

/** Whether an exercise has a statement of its own, and still the hints of the example that it was made from. */
export function keepsExampleHints(statement: string, hints: string): boolean {
  const example = (name: string): string => readFileSync(packageFile('templates', 'exercise', name), 'utf8')
  if (hints.trim() !== example('hints.md').trim()) return false
  const [opening = ''] = statement.trim().split('.', 1)
  return !example('README.md').includes(opening)
}

/** Gives the new exercise's folder. Its track is created when the course has none of that name. */
export function createExercise(
  course: string,
  trackName: string,
  name: string,
  languages: readonly LanguageId[],
  title = titleFromSlug(slugOf(name)),
): string {
  for (const part of [trackName, name]) {
    if (!isSlug(slugOf(part)) || isClutter(part) || slugOf(part) === 'lib' || part.length > 100) {
      throw new AuthorError(
        `« ${part} » ne peut pas nommer une piste ou un exercice : prends un nom court en lettres, chiffres et tirets, autre que lib, comme « mon-exercice ».`,
      )
    }
  }
  const track = folderWithSlug(course, trackName) ?? join(course, trackName)
  const twin = folderWithSlug(track, name)
  if (twin) throw new AuthorError(`Cet exercice existe déjà, dans ${shownPath(twin)} : choisis un autre nom.`)
  if (!existsSync(track)) writeReadme('track', track, { title: titleFromSlug(slugOf(trackName)) })

  const folder = join(track, name)
  writeReadme('exercise', folder, { title })
  for (const part of ['hints.md', ...languages]) {
    cpSync(packageFile('templates', 'exercise', part), join(folder, part), {
      recursive: true,
      filter: (path) => !isClutter(basename(path)),
    })
  }
  return folder
}
