import { originalPositionFor } from '@jridgewell/trace-mapping'
import type { Node } from 'acorn'
import { limits } from '../../limits'
import type { CompiledModule } from '../compile'
import { plainPosition, throughMap, tracersOf } from '../source-positions'
import type { Site } from './hooks'
import type { Binding } from './scopes'

/** What code can see at some point. */
export interface Scope {
  name?: string
  own: Binding[]
  /** Only those that the function mentions. */
  outer: Binding[]
}

export interface SiteTable {
  /** A name as the learner wrote it: esbuild renames one that shadows another. */
  nameAt(node: Node, compiled: string): string
  /** Adds a site, and gives a hook's arguments for it. None for code that the compiler made up. */
  add(scope: Scope, from: Node['loc'], to?: Node['loc']): string | undefined
}

export function siteTable(file: string, module: CompiledModule, sites: Site[]): SiteTable {
  const { source } = tracersOf(module)
  const names = new Map<Node, string>()

  function lineAt(line: number, column: number): number | undefined {
    const plain = plainPosition(module, { file, line, column })
    return plain && throughMap(source, plain)?.line
  }

  function nameAt(node: Node, compiled: string): string {
    if (!names.has(node)) {
      const { line, column } = node.loc!.start
      const plain = plainPosition(module, { file, line, column: column + 1 })
      const needle = plain && plain.line > 0 && { line: plain.line, column: (plain.column ?? 1) - 1 }
      const written = needle && originalPositionFor(source, needle).name
      names.set(node, written && compiled.startsWith(written) ? written : compiled)
    }
    return names.get(node)!
  }

  function add({ name, own, outer }: Scope, from: Node['loc'], to = from): string | undefined {
    const first = lineAt(from!.start.line, from!.start.column + 1)
    if (first === undefined) return undefined
    const last = Math.max(first, lineAt(to!.end.line, to!.end.column) ?? first)
    // Of two variables with one name, the inner one hides the other.
    const visible = new Map<string, Binding>()
    for (const binding of [...outer, ...own]) {
      const written = binding.at ? nameAt(binding.at, binding.code) : binding.code
      visible.delete(written)
      visible.set(written, binding)
    }
    const shown = [...visible].filter(([, { callable }]) => !callable).slice(-limits.traceVariables)
    const variables = shown.map(([written, binding]) => ({ name: written, outer: outer.includes(binding) }))
    sites.push({ file, lines: [first, last], name, variables })
    return `${sites.length - 1},()=>[${shown.map(([, { code }]) => `()=>${code}`).join()}]`
  }

  return { nameAt, add }
}
