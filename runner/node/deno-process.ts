import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { limits } from '../limits'
import { createDecoder, encode, feed, sealLength } from '../sandbox/framing'
import type { HostEvent } from '../sandbox/protocol'
import type { Launcher } from '../sandbox/sandbox'
import { cacheFolder } from './cache-folder'

export interface ProcessOptions {
  /** The path of Deno's executable. */
  deno: string
  /** The path of the bundled process-host.ts. */
  hostScript: string
  /** All the data that the process may map, V8's own reservations included. */
  dataMegabytes: number
  /** What code may use of its thread's stack. */
  stackKilobytes: number
  /** Keeps code at V8's first tier, whose calls take the most stack: how deep it goes then owes nothing to chance. */
  unoptimised?: boolean
  /** It runs an author's own code alone. */
  trusted?: boolean
}

const v8Flags = [
  `--max-old-space-size=${limits.memoryBytes / 2 ** 20}`,
  // A young generation that holds a realm's whole start-up spares it several collections.
  '--min-semi-space-size=8',
  // Most of Python's wasm costs more to optimise than it gains. Its evaluation loop still spends this budget at once.
  '--wasm-tiering-budget=2000000000',
  // Its C compiler has done these already: again, they only slow the optimiser down.
  '--no-wasm-inlining',
  '--no-wasm-loop-unrolling',
  '--no-wasm-loop-peeling',
]

/** The second has Linux map large buffers by the megabyte rather than page by page. */
const environment = { DENO_NO_UPDATE_CHECK: '1', GLIBC_TUNABLES: 'glibc.malloc.hugetlb=1', NO_COLOR: '1' }

const denoArguments = ['run', '--quiet', '--no-prompt', '--no-remote', '--no-npm', '--no-config', '--no-lock']

/** 64 MB. Deno writes its cache of code, about 3 MB, and no other file. */
const codeCacheBlocks = 128 * 1024

/** Where Deno keeps what V8 compiled of Deno's own modules, which each worker loads: it then starts a third sooner. */
function codeCacheFolder({ stackKilobytes }: ProcessOptions): string | undefined {
  // V8 refuses what it compiled under other flags.
  const folder = resolve(cacheFolder(), 'deno', `${stackKilobytes}`)
  try {
    mkdirSync(folder, { recursive: true })
    // The folder of `localStorage`, which can then not be made.
    writeFileSync(join(folder, 'location_data'), '')
    return folder
  } catch {
    return undefined
  }
}

function commandLine(options: ProcessOptions, cachesCode: boolean): [string, string[]] {
  const { deno, hostScript, dataMegabytes, stackKilobytes, unoptimised, trusted } = options
  const tiers = unoptimised ? ['--no-sparkplug', '--no-maglev', '--no-turbofan', '--liftoff-only'] : []
  const flags = [...v8Flags, ...tiers, `--stack-size=${stackKilobytes}`]
  const args = [
    ...denoArguments,
    ...(cachesCode ? [] : ['--no-code-cache']),
    `--v8-flags=${flags}`,
    hostScript,
  ]
  if (trusted) args.push('--trusted')
  if (process.platform === 'win32') return [deno, args]
  // V8's flag bounds neither buffers nor wasm memory: `ulimit -d` does. `-v` would stop V8 from starting.
  const limited = `ulimit -c 0; ulimit -f ${cachesCode ? codeCacheBlocks : 0}; ulimit -d ${dataMegabytes * 1024}; exec "$0" "$@"`
  return ['/bin/sh', ['-c', limited, deno, ...args]]
}

/** Deno with no permission, no environment and no folder that code can write in. */
export function processLauncher(options: ProcessOptions): Launcher {
  return (onEvent, onExit) => {
    // Deno keeps `localStorage` and `caches` on disk, permission or not. No folder can be made under a file.
    const nowhere = join(options.hostScript, 'nowhere')
    const codeCache = codeCacheFolder(options)
    const folders = { DENO_DIR: codeCache ?? nowhere, TMPDIR: nowhere, TEMP: nowhere, TMP: nowhere }
    const env = { ...environment, ...folders }
    const child = spawn(...commandLine(options, codeCache !== undefined), {
      cwd: dirname(options.hostScript),
      env,
    })
    const seal = randomBytes(sealLength)
    const decoder = createDecoder(seal, (event) => onEvent(event as HostEvent))
    let complaint = ''

    child.stdout.on('data', (chunk: Buffer) => {
      try {
        feed(decoder, chunk)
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
    child.on('close', (code, signal) => onExit(`The sandbox ended (${signal ?? code}) ${complaint}`.trim()))
    child.stdin.write(seal)

    return {
      countsProcessorTime: true,
      post: (command) => encode(seal, command).forEach((part) => child.stdin.write(part)),
      kill: () => void child.kill('SIGKILL'),
    }
  }
}
