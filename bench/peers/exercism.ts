// In the page: Exercism's browser runner, on JavaScript.
import { runTests } from '@exercism/javascript-browser-test-runner'

export async function judge(source: string, tests: string): Promise<boolean> {
  const config = { files: { solution: ['solution.js'], test: ['solution.spec.js'] } }
  const files = {
    '.meta/config.json': JSON.stringify(config),
    'solution.js': source,
    'solution.spec.js': tests,
  }
  const { status, tests: results } = await runTests('kata', files, ['solution.js'])
  return status === 'pass' && results.length === 5
}
