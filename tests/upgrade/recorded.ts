// Établi 0.3.0 (commit f77a1b1) wrote the fixtures itself, in Chromium, on `smallCourse` with a hint and a Python folder.
// A learner failed, showed a hint, reset, succeeded, showed the reference, succeeded in Python and exported. The
// database was then given version 2 under the open tab, where the learner typed, then typed again and ran the tests.
import { readFileSync } from 'node:fs'

const read = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')

export const oldExport = read('export-0.3.0.json')

/** `journals` are the tab's entry in localStorage after each of those last two steps. */
export const oldBrowser = JSON.parse(read('browser-0.3.0.json'))

/** What a record or a draft of 0.3.0 must become. */
export function withFiles({ source, ...item }) {
  const path = { typescript: 'solution.ts', python: 'solution.py' }[item.language]
  return source === undefined ? item : { ...item, files: { [path]: source } }
}
