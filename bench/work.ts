import type { Files } from '../runner/suite'

/** The same work with `ending` after each file, so that no cache has seen it. */
export function withEnding(work: Files, ending: string): Files {
  return Object.fromEntries(Object.entries(work).map(([path, text]) => [path, `${text}\n${ending}\n`]))
}

/** For the editor, and for the peers, which take one text. */
export function onlyText(work: Files): string {
  const [text, ...others] = Object.values(work)
  if (text === undefined || others.length > 0) throw new Error('This row needs a work of one file')
  return text
}
