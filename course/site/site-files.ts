import { contentName } from '../system/cache'

/** Folders whose files are named for their content, and so may be cached for ever. */
export const hashedFolders = ['assets', 'data', 'files', 'references'] as const

export const catalogUrl = 'catalog.json'

/** The course's part of a site, by URL. */
export class SiteFiles extends Map<string, Buffer> {
  addJson(folder: (typeof hashedFolders)[number], data: object): string {
    const content = Buffer.from(JSON.stringify(data))
    const url = `${folder}/${contentName(content)}.json`
    this.set(url, content)
    return url
  }
}
