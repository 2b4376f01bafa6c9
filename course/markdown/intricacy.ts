import { courseLimits } from '../limits'

const { markdownDepth, markdownElements } = courseLimits

export class TooIntricate extends Error {
  readonly line: number

  constructor(line: number, message: string) {
    super(message)
    this.line = line
  }
}

/** Parsers call it as they go: a short text can ask for millions of empty cells, or of reopened tags. */
export function checkSize({ depth, elements }: { depth: number; elements: number }, line: number): void {
  if (depth > markdownDepth)
    throw new TooIntricate(
      line,
      `Ce texte s’imbrique sur plus de ${markdownDepth} niveaux : simplifie-le, ou ferme ses balises.`,
    )
  if (elements > markdownElements)
    throw new TooIntricate(
      line,
      `Ce texte fait plus de ${markdownElements.toLocaleString('fr')} paragraphes, cases et autres éléments : allège-le.`,
    )
}
