import { run } from '../command'

/** `pytest` in a folder, with no plugin but the one that asynchronous tests need. Some tests must have run. */
export async function runPytest(python: string, cwd: string): Promise<void> {
  const env = { ...process.env, PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1', PYTHONPATH: '../..' }
  const args = ['-m', 'pytest', '-q', '-p', 'pytest_asyncio.plugin', '--asyncio-mode=auto']
  const { stdout } = await run(python, args, { cwd, env }).catch((error: { stdout: string }) => error)
  if (!/\d+ (passed|failed)/.test(stdout)) throw new Error(`pytest ran no test in ${cwd}:\n${stdout}`)
}
