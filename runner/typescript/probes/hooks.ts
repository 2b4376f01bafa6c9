// What instrumented code and the realm's recorder agree on.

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
