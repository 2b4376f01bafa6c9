import { digest } from '../system/cache'

/** Folders whose files are named for their content, and so may be cached for ever. */
export const hashedFolders = ['assets', 'data', 'files', 'references'] as const

export const catalogUrl = 'catalog.json'

/** The course's part of a site, by URL. */
export class SiteFiles extends Map<string, Buffer> {
  add(folder: (typeof hashedFolders)[number], content: Buffer, extension: string): string {
    const url = `${folder}/${digest(content).slice(0, 20)}${extension}`
    this.set(url, content)
    return url
  }

  addJson(folder: (typeof hashedFolders)[number], data: object): string {
    return this.add(folder, Buffer.from(JSON.stringify(data)), '.json')
  }
}
