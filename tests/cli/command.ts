import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { onTestFinished } from 'vitest'

export const main = resolve('dist/cli/main.js')

/** `undefined` leaves a file out. */
export type Tree = Record<string, string | Uint8Array | undefined>

/** A folder for one test, which gets these files. */
export function folderWith(tree: Tree = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'etabli-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  writeTree(folder, tree)
  return folder
}

export function writeTree(folder: string, tree: Tree) {
  for (const [path, content] of Object.entries(tree)) {
    if (content === undefined) continue
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
}

export function readTree(folder: string, wanted = /./) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (path) => wanted.test(path) && statSync(join(folder, path)).isFile(),
  )
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]))
}

export function readJson(...path: string[]) {
  return JSON.parse(readFileSync(join(...path), 'utf8'))
}

/** Runs the built command. Its no-break spaces are given as spaces. */
export function etabli(cwd: string, ...args: string[]) {
  return new Promise<{ code: unknown; out: string; error: string }>((done) => {
    execFile(process.execPath, [main, ...args], { cwd, maxBuffer: Infinity }, (failure, out, error) =>
      done({
        code: failure?.code ?? 0,
        out: out.replaceAll('\u00A0', ' '),
        error: error.replaceAll('\u00A0', ' '),
      }),
    )
  })
}

/** Starts `serve` or `dev` on a free port, until the test ends, and gives its URL. */
export function started(cwd: string, args: string[], program = main) {
  const server = spawn(process.execPath, [program, ...args, '--port', '0'], { cwd })
  const ended = once(server, 'exit')
  onTestFinished(async () => {
    server.kill()
    await ended
  })
  let output = ''
  return new Promise<string>((done, fail) => {
    server.stderr.on('data', (text) => (output += text))
    server.stdout.on('data', (text) => {
      const url = /http:\/\/[\d.:]+\//.exec((output += text))?.[0]
      if (url) done(url)
    })
    void ended.then(() => fail(new Error(output)))
  })
}
