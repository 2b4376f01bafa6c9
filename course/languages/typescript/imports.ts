import { resolveImport, sourcePath } from '../../../runner/typescript/resolve-import'
import type { Import } from '../language'
import { lineFinder } from '../../text/lines'
import { parseTypeScript } from './parse'

export interface Specifier {
  value: string
  /** Quotes included. */
  start: number
  end: number
}

/** Every module that a file names, for its types too: the editor needs those. */
export function specifiers(source: string): Specifier[] {
  const { module } = parseTypeScript(source)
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
  const lineAt = lineFinder(source)
  return specifiers(source)
    .filter(({ value }) => value !== 'vitest')
    .map(({ value, start }) => ({
      name: value,
      line: lineAt(start),
      resolve(exists) {
        const found = resolveImport(path, value, exists)
        return found && sourcePath(found)
      },
      guess(exists) {
        const shared = value.replace(/^(\.*\/)*lib\//, '../../lib/')
        return [shared, `./${value.replace(/^\.\.\//, '')}`].find((meant) =>
          resolveImport(path, meant, exists),
        )
      },
      optional: false,
    }))
}
