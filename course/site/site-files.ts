import { contentName } from '../system/cache'

/** Folders whose files are named for their content, and so may be cached for ever. */
export const hashedFolders = ['assets', 'data', 'files', 'references'] as const

/** A new name goes with any change of the data's shapes: a tab of an earlier release then keeps the catalog that it has. */
export const catalogUrl = 'course.json'

/** The course's part of a site, by URL. */
export class SiteFiles extends Map<string, Buffer> {
  addJson(folder: (typeof hashedFolders)[number], data: object): string {
    const content = Buffer.from(JSON.stringify(data))
    const url = `${folder}/${contentName(content)}.json`
    this.set(url, content)
    return url
  }
}
