// What the code that prepares a probe and the realm that runs it agree on.
import type { Returning } from '../../probes/probe'

/** The global through which instrumented code reaches the realm. */
export const probeName = '__etabliProbe'

/** A place where a step may be recorded, in the sources as they were written. */
export interface Site {
  file: string
  lines: [first: number, last: number]
  /** The function's. See `Step`. */
  name?: string
  variables: { name: string; outer: boolean }[]
}

/** One function for each of a site's variables. It throws while its variable is not initialized. */
export type Readers = () => (() => unknown)[]

/** What reading a function tells. A class stands for its constructor. */
export interface FunctionFacts {
  /** Where its text ends the text that `String(function)` gives: a module's index, and a range of its `code`. */
  module: number
  range: [start: number, end: number]
  returning: Returning
  /** Null for a parameter that has no plain name. */
  parameters: (string | null)[]
}
