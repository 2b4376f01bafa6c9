import { atom } from 'nanostores'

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

/** The `id` that the address links to. */
export const $route = atom(routeOf(location.hash))
addEventListener('hashchange', () => $route.set(routeOf(location.hash)))
