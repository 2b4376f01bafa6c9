import { limits } from '../limits'
import type { Files } from '../suite'
import type { Problem } from '../verdict/problem'

const plainName = /^[\p{L}\d_][\p{L}\d_. -]*$/u
const pathCharacters = 200

/** A plain path stays inside the language's folder, and is the only way to write its file's name. */
function isPlain(path: string): boolean {
  const names = path.split('/')
  return (
    path.length <= pathCharacters && path === path.normalize() && names.every((name) => plainName.test(name))
  )
}

/** True when one path is a folder on the way to the other: `notes` and `notes/mai.txt`. */
function areNested(a: string, b: string): boolean {
  return a.startsWith(`${b}/`) || b.startsWith(`${a}/`)
}

function fileNameProblem(path: string): Problem {
  return { code: 'file-name', params: { file: path.slice(0, pathCharacters) }, message: '' }
}

/** Why a work cannot run beside these files of a suite, in any language. */
export function workProblem(work: Files, suitePaths: string[]): Problem | undefined {
  const paths = Object.keys(work)
  if (paths.length > limits.workFiles) return { code: 'too-many-files', message: '' }
  const characters = Object.values(work).reduce((total, text) => total + text.length, 0)
  if (characters > limits.sourceCharacters) return { code: 'source-too-large', message: '' }
  const everyPath = [...suitePaths, ...paths]
  const refused = paths.find(
    (path) =>
      !isPlain(path) || suitePaths.includes(path) || everyPath.some((other) => areNested(path, other)),
  )
  return refused === undefined ? undefined : fileNameProblem(refused)
}
