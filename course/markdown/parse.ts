import type { Root, RootContent } from 'hast'
import type { LanguageId } from '../../runner/language-ids'
import { cachedJson, codeDigest } from '../cache'
import type { Prose } from '../folder/front-matter'
import { courseLimits } from '../limits'
import { forLanguage } from './language-blocks'
import { type LinkContext, resolveLinks } from './links'

export interface MarkdownContext extends LinkContext {
  /** A site may take a text's tree from the cache; a proof may not. */
  useCache: boolean
}

const { markdownDepth } = courseLimits
const tooDeep = new RegExp(`^(?:\\s*(?:>|[-*+]\\s|\\d+[.)]\\s)){${markdownDepth + 1}}\\s*[^\\s*-]`)

/** The text that the parser is given, or nothing when it is refused. */
export function markdownSource(
  prose: Prose,
  language: LanguageId | undefined,
  { problems }: LinkContext,
): string | undefined {
  const text = forLanguage(prose, language, problems)
  const deepLine = text.split('\n').findIndex((line) => tooDeep.test(line))
  if (deepLine === -1) return text
  return problems.error(
    prose.path,
    deepLine + 1,
    `Ce texte s’imbrique sur plus de ${markdownDepth} niveaux : simplifie-le.`,
  )
}

/** Sanitized, with its links resolved. */
export async function parseMarkdown(
  prose: Prose,
  language: LanguageId | undefined,
  context: MarkdownContext,
): Promise<RootContent[]> {
  const text = markdownSource(prose, language, context)
  if (text === undefined) return []
  // The parser takes longer to load than a course takes to come out of the cache.
  const parse = async (): Promise<Root | undefined> => (await import('./tree')).markdownTree(text)
  const tree = await (context.useCache ? cachedJson(['markdown', codeDigest(), text], parse) : parse())
  if (tree) resolveLinks(tree, prose.path, context)
  else {
    context.problems.error(
      prose.path,
      1,
      'Ce texte est trop long à analyser : allège ses listes, ses tableaux et ses signes répétés, ou mets-les dans un bloc de code.',
    )
  }
  return tree?.children ?? []
}

export function textOf(node: RootContent): string {
  return node.type === 'text' ? node.value : node.type === 'element' ? node.children.map(textOf).join('') : ''
}
