function join(importer: string, specifier: string): string {
  const parts = importer.split('/').slice(0, -1)
  for (const part of specifier.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop()
    else if (part !== '.' && part !== '') parts.push(part)
  }
  return parts.join('/')
}

/** The path that a relative import names, as Vite would find it, with its `?raw` if it has one. */
export function resolveImport(
  importer: string,
  specifier: string,
  exists: (path: string) => boolean,
): string | undefined {
  if (!/^\.\.?(\/|$)/.test(specifier)) return undefined
  const path = join(importer, specifier.normalize())
  if (path.endsWith('?raw')) return exists(sourcePath(path)) ? path : undefined
  const candidates = [path, path.replace(/\.js$/, '.ts'), `${path}.ts`, `${path}.json`, `${path}/index.ts`]
  return candidates.find((candidate) => /\.(ts|json)$/.test(candidate) && exists(candidate))
}

export function sourcePath(modulePath: string): string {
  return modulePath.replace(/\?raw$/, '')
}
