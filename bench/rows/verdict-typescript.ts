import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { build, transform } from 'esbuild'
import { evaluateUnattended } from '../../tests/runner/runner-page'
import { firstKata } from '../../tests/track/shipped'
import type { Row, Samples } from '../row'
import { onlyText } from '../work'

const bench = join(import.meta.dirname, '..')
const kata = firstKata('typescript')

async function bundled(name: string, format: 'esm' | 'iife'): Promise<Uint8Array> {
  const entryPoints = [join(bench, `${name}.ts`)]
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    write: false,
    format,
    logLevel: 'error',
    external: ['path', 'fs'],
  })
  return outputFiles[0]!.contents
}

async function toJavaScript(source: string): Promise<string> {
  return (await transform(source, { loader: 'ts', charset: 'utf8' })).code
}

/** Times both sides inside one page, from a source that no run has seen to a passing verdict. */
async function against(
  peer: string,
  files: Record<string, Uint8Array>,
  source: string,
  tests = '',
): Promise<Samples> {
  const served: Record<string, Uint8Array> = {
    ...files,
    '/peer.js': await bundled(`peers/${peer}`, 'esm'),
    '/contest.js': await bundled('verdict-contest', 'esm'),
  }
  const unused = new Set(Object.keys(served))
  const inputs = JSON.stringify([kata.suite, kata.reference, source, tests])
  const samples = await evaluateUnattended<Samples>(
    `import { judge } from '/peer.js'; import { contest } from '/contest.js'; export default await contest(judge, ...${inputs})`,
    ({ url = '' }, response) => {
      unused.delete(url)
      response.writeHead(served[url] ? 200 : 404, {
        'content-type': 'text/javascript',
        'cache-control': 'max-age=3600',
      })
      response.end(served[url])
    },
  )
  if (unused.size > 0)
    throw new Error(`The peer did not run as on its site: it never asked for ${[...unused].join()}`)
  return samples
}

async function againstExercism(): Promise<Samples> {
  const worker = 'javascript-browser-test-runner-worker.mjs'
  const files = {
    [`/${worker}`]: await readFile(
      join(bench, 'node_modules/@exercism/javascript-browser-test-runner/output', worker),
    ),
  }
  const bodies = [kata.suite.visible, kata.suite.hidden!].map((file) =>
    file.files[file.path]!.replace(/^import .*$/gm, ''),
  )
  const imports = `import { describe, expect, test } from '@jest/globals';\nimport { creerOutil, listerOutils } from './solution';\n`
  const tests = imports + (await toJavaScript(`describe('kata', () => {${bodies.join('\n')}})`))
  return against('exercism', files, await toJavaScript(onlyText(kata.reference)), tests)
}

async function typeScriptLibraries(): Promise<Uint8Array> {
  const folder = join(bench, 'node_modules/typescript/lib')
  const names = (await readdir(folder)).filter((name) => name.startsWith('lib.'))
  const entries = await Promise.all(
    names.map(async (name) => [`/${name}`, await readFile(join(folder, name), 'utf8')]),
  )
  return Buffer.from(JSON.stringify(entries))
}

async function againstFreeCodeCamp(): Promise<Samples> {
  const evaluator = 'javascript-test-evaluator.js'
  const files = {
    [`/peers/${evaluator}`]: await readFile(
      join(bench, 'node_modules/@freecodecamp/curriculum-helpers/dist/test-runner', evaluator),
    ),
    '/peers/typescript-emit.js': await bundled('peers/typescript-emit', 'iife'),
    '/peers/libraries.json': await typeScriptLibraries(),
  }
  return against('free-code-camp', files, onlyText(kata.reference).replace(/^export /gm, ''))
}

export const rows: Row[] = [
  { name: 'verdict-ts', unit: 'ms', target: 4, measure: againstExercism },
  { name: 'verdict-ts-fcc', unit: 'ms', target: 1.3, measure: againstFreeCodeCamp },
]
