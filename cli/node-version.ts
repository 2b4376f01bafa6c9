/** Why Établi cannot run on this version of Node, if it cannot. package.json's `engines` says the same to npm. */
export function nodeRefusal(version: string): string | undefined {
  const [major = 0, minor = 0] = version.split('.').map(Number)
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return undefined
  return `Établi a besoin de Node.js 20.19 ou d’une version 20 plus récente, ou bien de Node.js 22.12 ou plus récent. Tu as la version ${version} : installe la version LTS depuis https://nodejs.org/fr.`
}
