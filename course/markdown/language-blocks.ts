import type { LanguageId } from '../../runner/language-ids'
import type { Prose } from '../folder/front-matter'
import { isLanguageId, unknownLanguage } from '../languages/languages'
import type { Problems } from '../problems'

/**
 * Blanks the `:::language` blocks of other languages, or none without `language`. Only whole lines count, so that
 * `12:30` and `clé:valeur` stay text, as they would not with a general directive syntax.
 */
export function forLanguage(
  { path, text }: Prose,
  language: LanguageId | undefined,
  problems: Problems,
): string {
  let fence: { mark: string; line: number } | undefined
  let block: { name: string; line: number } | undefined
  const unclosed = (line: number): undefined =>
    problems.error(path, line, 'Ce bloc n’est pas fermé : termine-le par une ligne « ::: ».')

  const lines = text.split('\n').map((line, index) => {
    const [, mark, info] = /^(?:\s|[-*+]\s|\d+[.)]\s)*(`{3,}|~{3,})(.*)$/.exec(line) ?? []
    const name = fence ? undefined : /^\s*:{3,}(.*)$/.exec(line)?.[1]?.trim().toLowerCase()
    if (name === '') {
      if (!block)
        problems.error(
          path,
          index + 1,
          'Cette ligne ne ferme aucun bloc : retire-la, ou ajoute-lui le nom d’un langage.',
        )
      block = undefined
      return ''
    }
    if (name !== undefined) {
      if (block) unclosed(block.line)
      if (!isLanguageId(name)) problems.error(path, index + 1, unknownLanguage(name))
      block = { name, line: index + 1 }
      return ''
    }
    if (fence && mark?.startsWith(fence.mark) && !info?.trim()) fence = undefined
    else if (!fence && mark && !(mark.startsWith('`') && info?.includes('`')))
      fence = { mark, line: index + 1 }
    if (block && language && block.name !== language) return ''
    // On a French keyboard, the key held for `#` often turns the next space into a no-break one.
    return fence ? line : line.replace(/^( *(?:#{1,6}|[-*+]|\d+\.))[\u00A0\u202F]/, '$1 ')
  })
  if (block) unclosed(block.line)
  if (fence)
    problems.warning(
      path,
      fence.line,
      `Ce bloc de code n’est pas fermé : termine-le par une ligne ${fence.mark}.`,
    )
  return lines.join('\n')
}
