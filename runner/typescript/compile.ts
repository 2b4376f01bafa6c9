import type { Message, TransformOptions, TransformResult } from 'esbuild'
import type { Problem } from '../problem'
import { type LinkableModule, toLinkable } from './linkable-module'
import { esbuildProblem, renamedKeyword, syntaxProblem } from './syntax-problem'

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

/** The outcome for a source that exhausts the compiler. */
export function tooComplex(path: string): Compilation {
  return { problem: { code: 'too-complex', message: '', trace: [{ file: path, line: 1 }] } }
}

function loaderFor(path: string): TransformOptions['loader'] {
  if (path.endsWith('?raw')) return 'text'
  return path.endsWith('.json') ? 'json' : 'ts'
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
    return { problem: esbuildProblem(path, source, first.text, first.location) }
  }
  const { code: plain, map } = output
  const renamed = renamedKeyword(path, map)
  if (renamed) return { problem: renamed }
  try {
    return { module: { ...toLinkable(plain), map, plain } }
  } catch (error) {
    // esbuild lets through some things that are not JavaScript, such as a malformed regular expression.
    const { loc, message } = error as SyntaxError & { loc?: { line: number; column: number } }
    if (!loc || message.startsWith('Not enough stack space')) return tooComplex(path)
    const position = { file: path, line: loc.line, column: loc.column + 1 }
    return { problem: syntaxProblem(message.replace(/ \(\d+:\d+\)$/, ''), position), map }
  }
}
