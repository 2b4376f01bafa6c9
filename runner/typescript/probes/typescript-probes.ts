import { parse } from 'acorn'
import { simple } from 'acorn-walk'
import type { Prepared } from '../../engine'
import type { Probe } from '../../probes/probe'
import type { Problem } from '../../verdict/problem'
import type { TestFile } from '../../suite'
import type { CompiledModule } from '../compile'
import { scopeName } from '../linkable-module'
import type { Program } from '../program'
import { solutionPath } from '../resolve-import'
import { throughMap } from '../source-positions'
import { probeName, type Site } from './hooks'
import { instrument } from './instrument'

export interface PreparedModules extends Prepared {
  program: Program
  /** In the program's order: the test file, the solution, then the rest. */
  compiled: CompiledModule[]
}

type Prepare = (file: TestFile, source: string) => Promise<PreparedModules | { problem: Problem }>
type Preparation = Prepared | { problem: Problem }

function traced(prepared: PreparedModules): Prepared {
  const sites: Site[] = []
  const maps = new Map<string, string>()
  const modules = prepared.program.modules.map((module, index) => {
    if (index > 1) return module
    const { code, map } = instrument(module.path, prepared.compiled[index]!, sites)
    maps.set(module.path, map)
    return { ...module, code }
  })
  function locate(problem: Problem): Problem {
    const trace = problem.trace?.flatMap((at) =>
      maps.has(at.file) ? (throughMap(maps.get(at.file)!, at) ?? []) : at,
    )
    const message = problem.message.replace(/__etabliFrame\.\w+\(\.\.\.\)/g, '(intermediate value)')
    return prepared.locate({ ...problem, message, trace })
  }
  return { ...prepared, program: { modules, sites } satisfies Program, locate }
}

const attempt = `${scopeName}Attempt`
const attemptPath = 'attempt.test.ts'
const attemptFile: TestFile = {
  path: attemptPath,
  files: {
    [attemptPath]: `import { test } from 'vitest'; import { ${attempt} } from './solution'; test('', () => ${attempt}())`,
  },
}

/** Has the appended function show the value of its last statement, when that is an expression. */
function showingLastValue(code: string): string {
  let shown = code
  simple(parse(code, { ecmaVersion: 'latest' }), {
    FunctionDeclaration({ id, body }) {
      const last = id?.name === attempt ? body.body.at(-1) : undefined
      if (last?.type !== 'ExpressionStatement') return
      const { start, end } = last.expression
      shown = `${code.slice(0, start)}${probeName}.show((${code.slice(start, end)}))${code.slice(end)}`
    },
  })
  return shown
}

/** A statement's example often starts with imports. Inside a function, they can only be dynamic. */
function withDynamicImports(text: string): string {
  return text.replace(
    /^[ \t]*import\s+(type\s+)?(\{[^{}]*\}|\*\s+as\s+[\w$]+|[\w$]+)\s+from\s+('.*?'|".*?")/gm,
    (_, type: string | undefined, clause: string, specifier: string) => {
      if (type) return ''
      const names = clause.startsWith('{')
        ? clause.replace(/\btype\s+[^,}]+,?/g, '').replace(/\s+as\s+/g, ': ')
        : (/\s([\w$]+)$/.exec(clause)?.[1] ?? `{ default: ${clause} }`)
      return `const ${names} = await import(${specifier});`
    },
  )
}

/** The expression is compiled as the end of the solution's own file, which puts all of its names in scope. */
async function evaluated(prepare: Prepare, source: string, expression: string): Promise<Preparation> {
  const solution = await prepare(attemptFile, source)
  if ('problem' in solution) return solution

  const lastLine = source.split(/\r\n|[\n\r\u2028\u2029]/).length
  const inSolution = (problem: Problem): Problem => ({
    ...problem,
    trace: problem.trace?.filter(({ file, line }) =>
      file === solutionPath ? line <= lastLine : file !== attemptPath,
    ),
  })
  const withBody = (body: string): ReturnType<Prepare> =>
    prepare(attemptFile, `${source}\n;export async function ${attempt}() {${body}\n}`)

  // As in a console, `{ a: 1 }` is an object before it is a block.
  let prepared = await withBody(`(${expression}\n)`)
  if ('problem' in prepared) prepared = await withBody(`;${withDynamicImports(expression)}`)
  if ('problem' in prepared) {
    const message = prepared.problem.message.replace(
      /"\}"$/,
      expression.includes('}') ? '"}"' : 'end of file',
    )
    return { problem: inSolution({ ...prepared.problem, message }) }
  }
  const { program, locate } = prepared
  const modules = program.modules.map((module) =>
    module.path === solutionPath ? { ...module, code: showingLastValue(module.code) } : module,
  )
  return { ...prepared, program: { modules }, locate: (problem) => inSolution(locate(problem)) }
}

export async function prepareProbe(
  probe: Probe,
  file: TestFile,
  source: string,
  prepare: Prepare,
): Promise<Preparation> {
  if (probe.kind === 'evaluation') return evaluated(prepare, source, probe.expression)
  const prepared = await prepare(file, source)
  return 'problem' in prepared ? prepared : traced(prepared)
}
