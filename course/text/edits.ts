import MagicString from 'magic-string'

/** Replaces the characters from `start` up to `end`. */
export interface Edit {
  start: number
  end: number
  text: string
}

export function applyEdits(source: string, edits: Edit[]): string {
  const result = new MagicString(source)
  for (const { start, end, text } of edits) result.overwrite(start, end, text)
  return result.toString()
}
