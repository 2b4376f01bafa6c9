import { eachMapping, TraceMap } from '@jridgewell/trace-mapping'
import type { Location, Message, TransformOptions, TransformResult } from 'esbuild'
import type { Position, Problem } from '../problem'
import { type LinkableModule, toLinkable } from './linkable-module'

/** esbuild's, from its WebAssembly build in a browser and from its native one elsewhere. */
export type Transform = (source: string, options: TransformOptions) => Promise<TransformResult>

export interface CompiledModule extends LinkableModule {
  /** From `plain` to the source. */
  map: string
  /** esbuild's output, before it was made linkable. */
  plain: string
}

export type Compilation =
  | { module: CompiledModule }
  /** With a `map`, the problem's position is in esbuild's output. */
  | { problem: Problem; map?: string }

export type Compile = (path: string, source: string) => Promise<Compilation>

function loaderFor(path: string): TransformOptions['loader'] {
  if (path.endsWith('?raw')) return 'text'
  return path.endsWith('.json') ? 'json' : 'ts'
}

function esbuildProblem(file: string, text: string, location: Location): Problem {
  // esbuild counts columns in bytes.
  const before = new TextEncoder().encode(location.lineText).subarray(0, location.column)
  const position: Position = { file, line: location.line, column: new TextDecoder().decode(before).length + 1 }
  return syntaxProblem(text, position)
}

const keywords = new Set(
  `break case catch class const continue debugger default delete do else enum export extends false finally for
  function if import in instanceof new null return super switch this throw true try typeof var void while with`.split(
    /\s+/,
  ),
)

/** esbuild's and acorn's ways of saying that a name is reserved. */
const reservedPatterns = [
  /^Unexpected keyword '(\w+)'/,
  /^The keyword '(\w+)' is reserved/,
  /^"(\w+)" is a reserved word/,
]

function syntaxProblem(message: string, position: Position): Problem {
  const misplaced = /^Expected identifier but found "(\w+)"/.exec(message)?.[1] ?? ''
  const word = keywords.has(misplaced)
    ? misplaced
    : reservedPatterns.map((pattern) => pattern.exec(message)?.[1]).find(Boolean)
  const trace = [position]
  return word ? { code: 'reserved-word', params: { word }, message, trace } : { code: 'syntax', message, trace }
}

/** esbuild takes `const { function } = outil`, which is not JavaScript, and quietly renames the variable. */
function renamedKeyword(file: string, map: string): Problem | undefined {
  const tracer = new TraceMap(map)
  const word = tracer.names.find((name) => keywords.has(name))
  if (!word || !file.endsWith('.ts')) return undefined
  const trace: Position[] = []
  eachMapping(tracer, ({ name, originalLine, originalColumn }) => {
    if (name === word && trace.length === 0) trace.push({ file, line: originalLine, column: originalColumn + 1 })
  })
  return { code: 'reserved-word', params: { word }, message: `Unexpected keyword '${word}'`, trace }
}

/** Compiles one module. Type errors are the editor's business: only syntax stops it. */
export async function compileWith(transform: Transform, path: string, source: string): Promise<Compilation> {
  let output: TransformResult
  try {
    output = await transform(source, {
      loader: loaderFor(path),
      format: 'esm',
      target: 'es2023',
      charset: 'utf8',
      sourcemap: 'external',
      sourcesContent: false,
      logLevel: 'silent',
    })
  } catch (error) {
    const first = (error as { errors?: Message[] }).errors?.[0]
    // Without a location, it is esbuild that failed and not the source: that is no verdict.
    if (!first?.location) throw error
    return { problem: esbuildProblem(path, first.text, first.location) }
  }
  const { code: plain, map } = output
  const renamed = renamedKeyword(path, map)
  if (renamed) return { problem: renamed }
  try {
    return { module: { ...toLinkable(plain), map, plain } }
  } catch (error) {
    // esbuild lets through some things that are not JavaScript, such as a malformed regular expression.
    const { loc, message } = error as SyntaxError & { loc?: { line: number; column: number } }
    if (!loc) return { problem: { code: 'syntax', message } }
    const position = { file: path, line: loc.line, column: loc.column + 1 }
    return { problem: syntaxProblem(message.replace(/ \(\d+:\d+\)$/, ''), position), map }
  }
}
