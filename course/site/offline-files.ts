import { type LanguageId, languageIds } from '../../runner/language-ids'
import { digest } from '../system/cache'
import type { Catalog, OfflineList, Variant } from './site-data'
import type { CourseData } from './course-data'
import { catalogUrl } from './site-files'

export const manifestUrl = 'manifest.webmanifest'
export const offlineListUrl = 'offline.json'

/** The app's files that serve one language alone. A file that none claims is kept for everyone. */
const ownAssets: Record<LanguageId, RegExp> = {
  typescript: /^assets\/(typescript|esbuild|compiler-worker|tsMode)/,
  python: /^assets\/python/,
}

export function webManifest({ title }: Catalog): object {
  return {
    name: title,
    lang: 'fr',
    start_url: './',
    scope: './',
    display: 'standalone',
    theme_color: '#2a1f17',
    background_color: '#f3ede2',
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  }
}

/** What the service worker keeps. References are left out: they are fetched only when they are earned. */
export function offlineList(
  appUrls: string[],
  { catalog, site }: Pick<CourseData, 'catalog' | 'site'>,
): OfflineList {
  const exercises = catalog.tracks.flatMap((track) => track.exercises)
  function filesOf(language: LanguageId): string[] {
    const data = exercises.flatMap(({ variants: { [language]: url } }) => {
      if (!url) return []
      const { hidden }: Variant = JSON.parse(String(site.get(url)))
      return hidden ? [url, hidden.url] : [url]
    })
    return [...new Set([...appUrls.filter((url) => ownAssets[language].test(url)), ...data])].toSorted()
  }
  const languages = Object.fromEntries(languageIds.map((language) => [language, filesOf(language)]))
  const claimed = new Set(Object.values(languages).flat())
  const common = [...appUrls, ...site.keys()]
    .filter((url) => /^(assets|data|files)\//.test(url) && !claimed.has(url))
    .toSorted()
  return {
    version: digest(JSON.stringify([catalog, common, languages])).slice(0, 20),
    entries: [
      'index.html',
      catalogUrl,
      manifestUrl,
      ...appUrls.filter((url) => url.startsWith('icon')).toSorted(),
    ],
    common,
    languages,
  }
}
