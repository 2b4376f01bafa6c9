import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { guardedCompile } from '../../runner/node/guarded-compile'

/** The compiler that this very process started. */
function killCompiler(): void {
  const pid = execFileSync('pgrep', ['-P', String(process.pid), '-f', 'esbuild --service'], {
    encoding: 'utf8',
  })
  process.kill(Number(pid), 'SIGKILL')
}

const compiled = (n: number): object => ({ module: { plain: expect.stringContaining(`n = ${n}`) } })
const compile = (n: number): Promise<object> => guardedCompile('solution.ts', `export const n: number = ${n}`)

test.skipIf(process.platform === 'win32')(
  'the compiler starts again after each death, and loses no source that it held',
  async () => {
    expect(await compile(0)).toMatchObject(compiled(0))
    for (const numbers of [[1, 2, 3], [4]]) {
      killCompiler()
      expect(await Promise.all(numbers.map(compile))).toMatchObject(numbers.map(compiled))
    }
  },
)
