import { posix } from 'node:path'
import { parseSync } from 'oxc-parser'
import type { Import } from '../language'
import { lineAt } from '../problems'

export interface Specifier {
  value: string
  /** Quotes included. */
  start: number
  end: number
}

/** Every module that a file names, for its types too: the editor needs those. */
export function specifiers(source: string): Specifier[] {
  const { module } = parseSync('file.ts', source)
  const dynamic = module.dynamicImports.flatMap(({ moduleRequest: { start, end } }) => {
    const value = /^(['"`])([^'"`$]*)\1$/.exec(source.slice(start, end))?.[2]
    return value === undefined ? [] : [{ value, start, end }]
  })
  const found = [
    ...module.staticImports.map(({ moduleRequest }) => moduleRequest),
    ...module.staticExports.flatMap(({ entries }) =>
      entries.flatMap(({ moduleRequest }) => moduleRequest ?? []),
    ),
    ...dynamic,
  ]
  return [...new Map(found.map((specifier) => [specifier.start, specifier])).values()]
}

export function typescriptImports(source: string, path: string): Import[] {
  return specifiers(source)
    .filter(({ value }) => value !== 'vitest')
    .map(({ value, start }) => ({
      name: value,
      line: lineAt(source, start),
      candidates: candidates(value, path),
      optional: false,
    }))
}

function candidates(specifier: string, from: string): string[] {
  if (!/^\.\.?(\/|$)/.test(specifier)) return []
  const path = posix.join(posix.dirname(from), specifier)
  if (/\.(txt|csv|json|ts)\?raw$/.test(path)) return [path.replace(/\?raw$/, '')]
  if (/\.(ts|json)$/.test(path)) return [path]
  return [`${path.replace(/\.js$/, '')}.ts`, posix.join(path, 'index.ts'), `${path}.json`]
}
