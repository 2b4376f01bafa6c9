/** One line of visible text, however it was typed or pasted. */
export function tidyName(typed: string): string {
  return typed
    .normalize()
    .replace(/[\p{Cs}\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
}
