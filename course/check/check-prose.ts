import type { CourseFiles } from '../folder/files'
import type { Prose } from '../folder/front-matter'
import { allowedTags } from '../markdown/allowed-tags'
import { parseHints } from '../markdown/hints'
import { markdownSource, parseMarkdown } from '../markdown/parse'
import type { Problems } from '../problems'

const fencedCode = /^```[\w ]*\n(?:(?!```)[^])*?^```$/gm
/** A link, an image, HTML, or a fence that is not plainly one and so may make the others mean something else. */
const notable = new RegExp(`\\][(:]|<(${allowedTags.join('|')})\\b|^ *<|\`\`\`|~~~`, 'im')
/** With no more lines and marks than this, no text is too intricate to parse. */
const fewMarks = 600

/** Whether parsing could find nothing wrong, as in most texts. It costs as much as running an exercise's tests. */
function isPlain(text: string): boolean {
  const prose = text.replace(fencedCode, '\n')
  return !notable.test(prose) && prose.split(/[\n*_|[\]>~]/).length <= fewMarks
}

/** Reports what a build would, for every language at once, and publishes nothing. */
export async function checkProse(
  prose: Prose | undefined,
  kind: 'text' | 'hints',
  files: CourseFiles,
  problems: Problems,
): Promise<void> {
  if (!prose) return
  const context = { files, problems, attach: () => 'files/', useCache: false }
  const text = markdownSource(prose, undefined, context)
  if (text === undefined || (isPlain(text) && (kind === 'text' || /^\n*(# .*\n+)?## /.test(text)))) return
  await (kind === 'hints' ? parseHints : parseMarkdown)(prose, undefined, context)
}
