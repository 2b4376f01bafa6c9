import { vitestCommand } from '../../tests/runner/real-vitest'
import { run } from '../command'

/** `vitest run` in a folder. Tests may fail, but some must have run. */
export async function runVitest(cwd: string): Promise<void> {
  const env = { ...process.env, NO_COLOR: '1' }
  const { stdout } = await run(process.execPath, [vitestCommand, 'run'], { cwd, env }).catch(
    (error: { stdout: string }) => error,
  )
  if (!/Tests +\d+ (passed|failed)/.test(stdout)) throw new Error(`Vitest ran no test in ${cwd}:\n${stdout}`)
}
