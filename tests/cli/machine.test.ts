import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { type Machine, machineRefusal } from '../../cli/machine'
import { folderWith, main } from './command'

/** Runs the built command in a Node that describes itself otherwise. */
function etabliOn(change: string, ...args: string[]): { code: number | null; error: string } {
  const preload = `data:text/javascript,${encodeURIComponent(change)}`
  const { status, stderr } = spawnSync(process.execPath, ['--import', preload, main, ...args], {
    cwd: folderWith(),
    env: { ...process.env, DATABASE_URL: '' },
    encoding: 'utf8',
  })
  return { code: status, error: stderr }
}

const node = (version: string): string =>
  `Object.defineProperty(process.versions, 'node', { value: '${version}' })`

test.for(['18.20.8', '20.18.3', '21.7.3', '22.9.0', '22.11.0'])('Node %s is refused in French', (version) => {
  expect(etabliOn(node(version), 'check')).toEqual({
    code: 1,
    error: expect.stringMatching(`^Établi a besoin de Node.js 20.19 .* 22.12 .* ${version}`),
  })
})

test.for(['20.19.0', '22.12.0', '23.0.0', '100.0.0'])('Node %s is accepted', (version) => {
  expect(etabliOn(node(version), '--version')).toEqual({ code: 0, error: '' })
})

test('on Windows on Arm, serve names the library that is missing', () => {
  const change = `Object.defineProperties(process, { platform: { value: 'win32' }, arch: { value: 'arm64' } })`
  expect(etabliOn(change, 'serve', '--port', '0')).toEqual({
    code: 1,
    error: expect.stringMatching(/^Le serveur de classe .* libSQL.* Windows sur processeur Arm/),
  })
})

const debian: Machine = { platform: 'linux', arch: 'x64', musl: false, hasDeno: true }

test.for<[Partial<Machine>, RegExp]>([
  [{ musl: true, hasDeno: false }, /musl.*Alpine/],
  [{ arch: 'arm', hasDeno: false }, /linux, arm\)/],
  [{ platform: 'freebsd', hasDeno: false }, /freebsd/],
  [{ hasDeno: false }, /--omit=optional/],
])(
  'a machine with %j is told why it has no sandbox, only by the commands that need one',
  ([change, cause]) => {
    expect(machineRefusal(['sandbox'], { ...debian, ...change })).toMatch(cause)
    expect(machineRefusal([], { ...debian, ...change })).toBeUndefined()
  },
)

test('Windows on Arm has a sandbox', () => {
  expect(machineRefusal(['sandbox'], { ...debian, platform: 'win32', arch: 'arm64' })).toBeUndefined()
})
