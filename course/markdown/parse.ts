import type { RootContent } from 'hast'
import type { LanguageId } from '../../runner/language-ids'
import { cachedJson, codeDigest } from '../system/cache'
import type { Prose } from '../folder/front-matter'
import { forLanguage } from './language-blocks'
import { type LinkContext, resolveLinks } from './links'
import type { Parsed } from './tree'

export interface MarkdownContext extends LinkContext {
  /** A site may take a text's tree from the cache; a proof may not. */
  useCache: boolean
}

/** Sanitized, with its links resolved. */
export async function parseMarkdown(
  prose: Prose,
  language: LanguageId | undefined,
  context: MarkdownContext,
): Promise<RootContent[]> {
  const text = forLanguage(prose, language, context.problems)
  // The parser takes longer to load than a course takes to come out of the cache.
  const parse = async (): Promise<Parsed> => (await import('./tree')).markdownTree(text)
  const parsed = await (context.useCache ? cachedJson(['markdown', codeDigest(), text], parse) : parse())
  if ('refusal' in parsed) return context.problems.error(prose.path, parsed.line, parsed.refusal) ?? []
  resolveLinks(parsed.tree, prose.path, context)
  return parsed.tree.children
}

export function textOf(node: RootContent): string {
  return node.type === 'text' ? node.value : node.type === 'element' ? node.children.map(textOf).join('') : ''
}
