import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createDecoder, encode, sealLength } from './framing'
import type { HostEvent } from './protocol'
import type { Launcher } from './sandbox'

export interface ProcessOptions {
  /** The path of Deno's executable. */
  deno: string
  /** The path of the bundled process-host.ts. */
  hostScript: string
  /** All the data that the process may map, V8's own reservations included. */
  dataMegabytes: number
}

const denoArguments = [
  'run',
  '--quiet',
  '--no-prompt',
  '--no-remote',
  '--no-npm',
  '--no-config',
  '--no-lock',
  '--no-code-cache',
  // A young generation that holds a realm's whole start-up spares it several collections.
  // Most of Python's wasm costs more to optimise than it gains. Its evaluation loop still spends this budget at once.
  '--v8-flags=--max-old-space-size=512,--min-semi-space-size=8,--wasm-tiering-budget=2000000000',
]

function commandLine({ deno, hostScript, dataMegabytes }: ProcessOptions): [string, string[]] {
  const args = [...denoArguments, hostScript]
  if (process.platform === 'win32') return [deno, args]
  // V8's flag bounds neither buffers nor wasm memory: `ulimit -d` does. `-v` would stop V8 from starting.
  const limited = `ulimit -c 0; ulimit -f 8192; ulimit -d ${dataMegabytes * 1024}; exec "$0" "$@"`
  return ['/bin/sh', ['-c', limited, deno, ...args]]
}

/** Deno with no permission and no environment, in a folder that is thrown away with it. */
export function processLauncher(options: ProcessOptions): Launcher {
  return (onEvent, onExit) => {
    // Deno keeps `localStorage` and `caches` on disk, permission or not.
    const home = mkdtempSync(join(tmpdir(), 'etabli-sandbox-'))
    const env = { DENO_DIR: home, TMPDIR: home, TEMP: home, DENO_NO_UPDATE_CHECK: '1', NO_COLOR: '1' }
    const child = spawn(...commandLine(options), { cwd: home, env })
    const seal = randomBytes(sealLength)
    const decode = createDecoder(seal, (event) => onEvent(event as HostEvent))
    let complaint = ''

    child.stdout.on('data', (chunk: Buffer) => {
      try {
        decode(chunk)
      } catch (error) {
        child.stdout.destroy()
        onExit(String(error))
      }
    })
    child.stderr.on('data', (chunk: Buffer) => {
      if (complaint.length < 500) complaint += chunk.toString('utf8', 0, 500)
    })
    // A broken pipe is followed by `close`, which says why.
    child.stdin.on('error', () => {})
    child.on('error', (error) => onExit(error.message))
    child.on('close', (code, signal) => {
      clean()
      onExit(`The sandbox ended (${signal ?? code}) ${complaint}`.trim())
    })
    process.on('exit', clean)
    child.stdin.write(seal)

    function clean(): void {
      process.off('exit', clean)
      child.kill('SIGKILL')
      rmSync(home, { recursive: true, force: true, maxRetries: 3 })
    }

    return {
      post: (command) => encode(seal, command).forEach((part) => child.stdin.write(part)),
      kill: () => void child.kill('SIGKILL'),
    }
  }
}
