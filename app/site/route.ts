import { atom, readonlyType } from 'nanostores'

/** `id` is a track's, an exercise's, or nothing for the whole catalog. */
export function linkTo(id = ''): string {
  return `#/${id.split('/').map(encodeURIComponent).join('/')}`
}

function routeOf(hash: string): string {
  const path = hash.replace(/^#\/?|\/$/g, '')
  try {
    return decodeURIComponent(path).normalize()
  } catch {
    return path
  }
}

const $path = atom(routeOf(location.hash))
addEventListener('hashchange', () => $path.set(routeOf(location.hash)))

/** The `id` that the address links to. */
export const $route = readonlyType($path)
