import { execFile } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { format, promisify } from 'node:util'
import { compileFunction } from 'node:vm'
import { build } from 'esbuild'
import { describe, expect, test } from 'vitest'
import { dialect } from '../../course/markdown/dialect'

const track = fileURLToPath(new URL('../../exercises/ai-engineering', import.meta.url))

async function runTypeScript(code, folder) {
  const { outputFiles } = await build({
    stdin: { contents: code, loader: 'ts', resolveDir: folder },
    inject: [join(folder, 'solution.ts')],
    bundle: true,
    format: 'esm',
    write: false,
    logLevel: 'silent',
  })
  let printed = ''
  const log = (...values) => (printed += `${format(...values)}\n`)
  await compileFunction(`return (async () => {${outputFiles[0].text}})()`, ['console'])({ log })
  return printed
}

async function runPython(code, folder) {
  const { stdout } = await promisify(execFile)('python3', ['-Bc', `from solution import *\n${code}`], {
    cwd: folder,
    env: { ...process.env, PYTHONPATH: track, PYTHONUTF8: '1' },
  })
  return stdout
}

const languages = [
  { name: 'typescript', fence: 'ts', claim: /\/\/ →(?: (.*))?$/gm, run: runTypeScript },
  { name: 'python', fence: 'python', claim: /# →(?: (.*))?$/gm, run: runPython },
]

function examplesIn(statement, fence) {
  return dialect
    .parse(statement, {})
    .flatMap(({ info, content }) => (info === `${fence} exemple` ? content : []))
}

const exercises = readdirSync(track).filter((name) => existsSync(join(track, name, 'README.md')))

describe.each(exercises)('%s', (exercise) => {
  const statement = readFileSync(join(track, exercise, 'README.md'), 'utf8')

  for (const { name, fence, claim, run } of languages) {
    const folder = join(track, exercise, name)
    if (!existsSync(folder)) continue

    test(`the ${name} examples print what they claim`, async () => {
      const examples = examplesIn(statement, fence)
      expect(examples, `no "${fence} exemple" block`).not.toHaveLength(0)
      for (const code of examples) {
        const claimed = [...code.matchAll(claim)].map(([, text = '']) => `${text}\n`).join('')
        expect(claimed, 'an example claims no output').not.toBe('')
        expect(await run(code, folder)).toBe(claimed)
      }
    })
  }
})
