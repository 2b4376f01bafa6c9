import type { CourseFiles } from '../folder/files'
import type { Prose } from '../folder/front-matter'
import { parseHints } from '../markdown/hints'
import { parseMarkdown } from '../markdown/parse'
import type { Problems } from '../problems'

/** Reports what a build would, for every language at once, and publishes nothing. */
export async function checkProse(
  prose: Prose | undefined,
  kind: 'text' | 'hints',
  files: CourseFiles,
  problems: Problems,
): Promise<void> {
  const context = { files, problems, attach: () => 'files/', useCache: false }
  if (prose) await (kind === 'hints' ? parseHints : parseMarkdown)(prose, undefined, context)
}
