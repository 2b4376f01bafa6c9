/** What one run may bring and produce. Realms cut to these; whatever still exceeds them is a crash. */
export const limits = {
  sourceCharacters: 1_000_000,
  testsPerFile: 5_000,
  /** Per test, and once more for what is printed outside tests. */
  outputCharacters: 20_000,
  /** All the output and attachments of one file. */
  fileCharacters: 2_000_000,
  attachmentsPerTest: 200,
  /** A message, a title, an attachment or a string inside a value. */
  textCharacters: 5_000,
  valueDepth: 12,
  /** Items shown of one collection. */
  valueItems: 100,
  valueNodes: 2_000,
  traceFrames: 12,
  /** For a realm to start, however slow the machine. Past it there is no verdict. */
  startSeconds: 120,
} as const
