import type { CourseFiles } from '../folder/files'
import type { MarkdownContext } from '../markdown/parse'
import type { Problems } from '../problems'
import { contentName } from '../system/cache'

/** The pictures and documents that rendered text links to, by the URL that the text uses. */
export type Attachments = Map<string, Buffer>

/** Rendering with this context fills `attachments`. */
export function markdownContext(
  files: CourseFiles,
  attachments: Attachments,
  problems: Problems,
): MarkdownContext {
  return {
    files,
    problems,
    useCache: true,
    attach(content, extension) {
      const url = `files/${contentName(content)}${extension}`
      attachments.set(url, content)
      return url
    },
  }
}
