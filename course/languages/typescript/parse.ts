// The runner's parser, acorn, reads JavaScript. With a TypeScript plugin it takes nine times as long as oxc over
// a course, and refuses some valid code, such as `a ? (b) : c => d`.
import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { type ParseResult, parseSync } from 'oxc-parser'

/** Too few to nest as deep as the stack. Few exercises have a file with more. */
const harmlessTokens = 4_000

/** The parser is native: some thousands of nested brackets or operators end its process, without a word. */
function endsParser(source: string): boolean {
  if (source.split(/\w+|\S/, harmlessTokens).length < harmlessTokens) return false
  const trial = "require(process.argv[1]).parseSync('file.ts', fs.readFileSync(0, 'utf8'))"
  const parser = createRequire(import.meta.url).resolve('oxc-parser')
  const { status, error } = spawnSync(process.execPath, ['-e', trial, parser], { input: source })
  if (error) throw error
  // 1 is an exception, which the real parse can throw for itself.
  return status !== 0 && status !== 1
}

/** What can't be parsed reads as empty: a run of it then names its syntax error, or the import that it lacks. */
export function parseTypeScript(source: string): ParseResult {
  return parseSync('file.ts', endsParser(source) ? '' : source)
}
