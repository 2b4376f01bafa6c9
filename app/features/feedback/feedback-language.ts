import type { Problem } from '../../../runner/verdict/problem'
import type { Syntax } from './code-spans'

/** `text` gets the pattern's groups. It is French, and back-ticks surround code. */
export type Explanation = [pattern: RegExp, text: (...groups: string[]) => string]

export interface Definition {
  name: string
  line: number
  /** Why the tests cannot import it, in French, when they cannot. */
  obstacle?: string
}

/** All that the page needs to explain one language's failures. */
export interface FeedbackLanguage {
  syntax: Syntax
  /** Tried in order on the original message. */
  explanations: Explanation[]
  /** Matches a line that throws an error of its author's own. */
  throwing: RegExp
  /** The name of the value that a function gives when it returns none. */
  nothing: string
  /** Matches a message that speaks of that value. */
  aboutNothing: RegExp
  printer: string
  /** How to leave an argument intact. */
  copyAdvice: string
  /** `call` matches the return of a method that changes a list, and `gives` an atom of this type in its place. */
  inPlace: { call: RegExp; gives: string; what: string }
  /** `code` is a solution with its texts and comments blanked. */
  definitions(code: string): Definition[]
  /** Explains what the message alone does not tell, from the line at fault. */
  explainLine?(problem: Problem, line: string): string | undefined
}
