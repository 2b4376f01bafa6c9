import type { Root, RootContent } from 'hast'
import rehypeRaw from 'rehype-raw'
import rehypeSanitize, { defaultSchema } from 'rehype-sanitize'
import remarkGfm from 'remark-gfm'
import remarkParse from 'remark-parse'
import remarkRehype from 'remark-rehype'
import { unified } from 'unified'
import type { LanguageId } from '../../runner/language-ids'
import type { Prose } from '../folder/front-matter'
import { courseLimits } from '../limits'
import { forLanguage } from './language-blocks'
import { type LinkContext, resolveLinks } from './links'
import { allowedTags, keepHtmlAsText } from './literal-html'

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

const { markdownDepth } = courseLimits
const tooDeep = new RegExp(`^(?:\\s*(?:>|[-*+]\\s|\\d+[.)]\\s)){${markdownDepth + 1}}\\s*[^\\s*-]`)

/** Sanitized, with its links resolved. */
export function parseMarkdown(
  prose: Prose,
  language: LanguageId | undefined,
  context: LinkContext,
): RootContent[] {
  const text = forLanguage(prose, language, context.problems)
  const refuse = (line: number): RootContent[] =>
    context.problems.error(
      prose.path,
      line,
      `Ce texte s’imbrique sur plus de ${markdownDepth} niveaux : simplifie-le.`,
    ) ?? []
  const deepLine = text.split('\n').findIndex((line) => tooDeep.test(line))
  if (deepLine !== -1) return refuse(deepLine + 1)
  try {
    const tree: Root = processor.runSync(processor.parse(text))
    resolveLinks(tree, prose.path, context)
    return tree.children
  } catch (error) {
    if (error instanceof RangeError) return refuse(1)
    throw error
  }
}

export function textOf(node: RootContent): string {
  return node.type === 'text' ? node.value : node.type === 'element' ? node.children.map(textOf).join('') : ''
}

/** One per `##` section that has something to say in this language. */
export function parseHints(
  prose: Prose,
  language: LanguageId | undefined,
  context: LinkContext,
): RootContent[][] {
  const sections: RootContent[][] = []
  for (const node of parseMarkdown(prose, language, context)) {
    const tag = node.type === 'element' ? node.tagName : undefined
    if (!tag && !textOf(node).trim()) continue
    if (node.type === 'element' && tag === 'h2') sections.push([{ ...node, tagName: 'h3' }])
    else if (sections.length > 0) sections.at(-1)?.push(node)
    else if (tag !== 'h1') {
      context.problems.error(
        prose.path,
        node.position?.start.line ?? 1,
        'Ce texte n’appartient à aucun indice : fais-le précéder d’un titre, comme « ## Indice 1 ».',
      )
      sections.push([])
    }
  }
  // The page numbers hints itself, and the numbers of two languages may differ.
  const isNumber = (node: RootContent): boolean =>
    /^(indice|hint)?\s*(n°)?\s*\d*\.?$/i.test(textOf(node).trim())
  const blockLines = new Set(
    prose.text.split('\n').flatMap((line, index) => (/^\s*:{3,}\s*\w/.test(line) ? index + 1 : [])),
  )
  const isForOthers = (section: RootContent[], index: number): boolean => {
    const from = section[0]?.position?.start.line ?? 0
    const to = sections[index + 1]?.[0]?.position?.start.line ?? Infinity
    return section.length === 1 && [...blockLines].some((line) => line > from && line < to)
  }
  return sections
    .filter((section, index) => !isForOthers(section, index))
    .map((section) => (section[0] && isNumber(section[0]) ? section.slice(1) : section))
    .filter((section) => section.length > 0)
}
