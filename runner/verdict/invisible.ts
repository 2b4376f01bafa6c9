/** Characters that draw nothing, or nothing that tells them from a space. */
export const invisible = /[\p{Cc}\p{Cf}\p{Z}\p{Variation_Selector}]/u

export function codePointOf(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`
}

export const everyInvisible = new RegExp(invisible, 'gu')

/** What stands for an invisible character in a text that is shown. */
export function codeSign(character: string): string {
  return `⟨${codePointOf(character)}⟩`
}
