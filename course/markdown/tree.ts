import { createContext, runInContext } from 'node:vm'
import type { Root } from 'hast'
import rehypeRaw from 'rehype-raw'
import rehypeSanitize, { defaultSchema } from 'rehype-sanitize'
import remarkGfm from 'remark-gfm'
import remarkParse from 'remark-parse'
import remarkRehype from 'remark-rehype'
import { unified } from 'unified'
import { courseLimits } from '../limits'
import { allowedTags } from './allowed-tags'
import { keepHtmlAsText } from './literal-html'

const processor = unified()
  .use(remarkParse)
  .use(remarkGfm, { singleTilde: false })
  .use(() => keepHtmlAsText)
  .use(remarkRehype, {
    allowDangerousHtml: true,
    footnoteLabel: 'Notes',
    footnoteLabelTagName: 'p',
    footnoteBackContent: () => [],
  })
  .use(rehypeRaw)
  .use(rehypeSanitize, { ...defaultSchema, tagNames: allowedTags })
  .freeze()

const timer = createContext()

/**
 * Sanitized, or nothing when it is too intricate. The parser takes minutes on thousands of brackets, stars, quotes or
 * empty cells: there are too many such shapes to count, so it is stopped.
 */
export function markdownTree(text: string): Root | undefined {
  timer.parse = () => processor.runSync(processor.parse(text))
  try {
    return runInContext('parse()', timer, { timeout: courseLimits.markdownSeconds * 1_000 })
  } catch (error) {
    if (
      error instanceof RangeError ||
      (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
    )
      return undefined
    throw error
  }
}
