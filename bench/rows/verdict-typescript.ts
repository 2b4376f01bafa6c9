import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { build, transform } from 'esbuild'
import { openPageRunner } from '../../tests/runner/runner-page'
import { firstKata } from '../../tests/track/shipped'
import { interleave, type Row, type Samples } from '../row'

const bench = join(import.meta.dirname, '..')
const kata = firstKata('typescript')

async function bundled(name: string, format: 'esm' | 'iife'): Promise<Uint8Array> {
  const entryPoints = [join(bench, 'peers', `${name}.ts`)]
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    write: false,
    format,
    logLevel: 'error',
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
  const served: Record<string, Uint8Array> = { ...files, '/peer.js': await bundled(peer, 'esm') }
  const requested = new Set<string>()
  const runner = await openPageRunner('typescript', (request, response) => {
    const body = served[request.url ?? '']
    requested.add(request.url ?? '')
    response
      .writeHead(body ? 200 : 404, { 'content-type': 'text/javascript', 'cache-control': 'max-age=3600' })
      .end(body)
  })
  try {
    const collection = await runner.collect(kata.suite, kata.reference)
    if (collection.status !== 'collected') throw new Error('The first kata does not load')
    const { page } = runner
    await page.evaluate(`void (window.suite = ${JSON.stringify(collection.suite)})`)
    await page.evaluate(`import('/peer.js').then(({ judge }) => void (window.peer = judge))`)
    // Exercism's runner logs each step, which costs more with a debugger attached.
    await page.evaluate(`void (console.debug = () => {})`)
    const time = (passed: string): Promise<number> =>
      page.evaluate(`(async () => {
        const start = performance.now()
        if (!(${passed})) throw new Error('A right solution failed')
        return performance.now() - start
      })()`)
    const changed = (text: string, round: number): string =>
      JSON.stringify(`${text}\nconst essai = ${round}\n`)
    const samples = await interleave(
      {
        ours: (round) =>
          time(`(await runner.run(suite, ${changed(kata.reference, round)})).status === 'passed'`),
        peer: (round) => time(`await peer(${changed(source, round)}, ${JSON.stringify(tests)})`),
      },
      { warmUps: 30, rounds: 30, pause: 500 },
    )
    const unused = Object.keys(served).filter((url) => !requested.has(url))
    if (unused.length > 0)
      throw new Error(`The peer did not run as it does on its site: it never asked for ${unused}`)
    return samples
  } finally {
    await runner.close()
  }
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
  return against('exercism', files, await toJavaScript(kata.reference), tests)
}

async function againstFreeCodeCamp(): Promise<Samples> {
  const evaluator = 'javascript-test-evaluator.js'
  const files = {
    [`/peers/${evaluator}`]: await readFile(
      join(bench, 'node_modules/@freecodecamp/curriculum-helpers/dist/test-runner', evaluator),
    ),
    '/peers/typescript-emit.js': await bundled('typescript-emit', 'iife'),
  }
  return against('free-code-camp', files, kata.reference.replace(/^export /gm, ''))
}

export const rows: Row[] = [
  { name: 'verdict-ts', unit: 'ms', target: 8, measure: againstExercism },
  { name: 'verdict-ts-fcc', unit: 'ms', target: 2.5, measure: againstFreeCodeCamp },
]
