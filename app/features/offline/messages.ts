import type { LanguageId } from '../../../runner/language-ids'

/** From a page: keep the course, in these languages and in those already kept. */
export interface KeepRequest {
  languages: LanguageId[]
}

/** The version of the site that the cache holds whole. */
export interface Kept {
  version: string
  languages: LanguageId[]
}

/** The service worker's answer. What was kept before stays usable when a download fails. */
export interface KeepAnswer {
  kept?: Kept
}
