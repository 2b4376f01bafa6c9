import type { Root } from 'hast'
import rehypeRaw from 'rehype-raw'
import rehypeSanitize, { defaultSchema } from 'rehype-sanitize'
import remarkGfm from 'remark-gfm'
import remarkParse from 'remark-parse'
import remarkRehype from 'remark-rehype'
import { unified } from 'unified'
import { allowedTags } from './allowed-tags'
import { boundedParse } from './bounded-parse'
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

/** Sanitized, or nothing when it is too intricate. */
export function markdownTree(text: string): Root | undefined {
  return boundedParse(() => processor.runSync(processor.parse(text)))
}
