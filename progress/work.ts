import * as z from 'zod/mini'
import type { Files } from '../runner/suite'

/** A learner's files, by path from the language's folder. */
export const workSchema = z.record(z.string(), z.string())

/** One text for one set of files, in whatever order the files were listed. */
export function workText(work: Files): string {
  return JSON.stringify(Object.entries(work).sort(([a], [b]) => (a < b ? -1 : 1)))
}

export function sameWork(a: Files, b: Files): boolean {
  const paths = Object.keys(a)
  return paths.length === Object.keys(b).length && paths.every((path) => a[path] === b[path])
}

/** In characters, over all the files. */
export function workLength(work: Files): number {
  return Object.values(work).reduce((total, text) => total + text.length, 0)
}
