/** What a course may hold. Past these, it is refused. */
export const courseLimits = {
  sourceBytes: 1_000_000,
  markdownBytes: 100_000,
  /** Quotes and lists that one line opens. */
  markdownDepth: 40,
  /** To parse one file: a statement takes 10 ms, and 100 kB of lists and links 2 s. */
  markdownSeconds: 5,
  frontMatterCharacters: 10_000,
  attachmentBytes: 20_000_000,
  /** What one language of one exercise imports. */
  importedFiles: 200,
  /** Run for one reference. */
  mutants: 500,
  titleCharacters: 200,
  timeoutSeconds: 60,
  xp: 10_000,
  minutes: 10_000,
} as const
