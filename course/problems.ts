import { isAbsolute, relative } from 'node:path'
import type { AuthorProblem } from './site/site-data'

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

  /** `proving` is for `check`, which asks more of a course than that it opens. */
  constructor(readonly proving = false) {}

  error(path: string, line: number, message: string): undefined {
    this.list.push({ path: shownPath(path), line, message, severity: 'error' })
  }

  warning(path: string, line: number, message: string): undefined {
    this.list.push({ path: shownPath(path), line, message, severity: 'warning' })
  }

  /** Fails `check`, and keeps no course from being built or served. */
  flaw(path: string, line: number, message: string): undefined {
    this[this.proving ? 'error' : 'warning'](path, line, message)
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
