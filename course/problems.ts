import { isAbsolute, relative } from 'node:path'
import { distance } from 'fastest-levenshtein'
import type { AuthorProblem } from './site-data'

/** A failure whose French message is all that the author needs: it is shown without a stack. */
export class AuthorError extends Error {}

/** A path as the author can click it in their terminal. */
export function shownPath(path: string): string {
  const near = relative(process.cwd(), path)
  return near.startsWith('..') || isAbsolute(near) ? path : near || '.'
}

/** Gathers problems, so that all are reported at once. */
export class Problems {
  readonly list: AuthorProblem[] = []

  error(path: string, line: number, message: string): undefined {
    this.list.push({ path: shownPath(path), line, message, severity: 'error' })
  }

  warning(path: string, line: number, message: string): undefined {
    this.list.push({ path: shownPath(path), line, message, severity: 'warning' })
  }
}

export function hasErrors(problems: AuthorProblem[]): boolean {
  return problems.some((problem) => problem.severity === 'error')
}

/** In file order, once each: two languages share a README, and many exercises share `lib/`. */
export function tidyProblems(problems: AuthorProblem[]): AuthorProblem[] {
  const unique = new Map(problems.map((p) => [`${p.path}:${p.line}:${p.message}`, p]))
  const paths = new Intl.Collator('fr', { numeric: true })
  return [...unique.values()].toSorted((a, b) => paths.compare(a.path, b.path) || a.line - b.line)
}

/** Lower case, without accents. */
export function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
}

export function nearest(word: string, known: readonly string[], within = Infinity): string | undefined {
  return known
    .map((name) => ({ name, gap: distance(plain(word), plain(name)) }))
    .filter(({ gap }) => gap <= within)
    .toSorted((a, b) => a.gap - b.gap)[0]?.name
}

export function lineAt(text: string, offset: number): number {
  let line = 1
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++
  return line
}
