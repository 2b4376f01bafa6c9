import { useSyncExternalStore } from 'react'

/** `id` is a track's, an exercise's, or nothing for the whole catalog. */
export function linkTo(id = ''): string {
  return `#/${id.split('/').map(encodeURIComponent).join('/')}`
}

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener)
  return () => removeEventListener('hashchange', listener)
}

function routeOf(hash: string): string {
  const path = hash.replace(/^#\/?|\/$/g, '')
  try {
    return decodeURIComponent(path).normalize()
  } catch {
    return path
  }
}

export function useRoute(): string {
  return useSyncExternalStore(subscribe, () => routeOf(location.hash))
}
