import type { Verdict } from '../../runner/verdict/verdict'

/**
 * A crash counts only if it happens twice. A page's sandboxes can share a process, and code that was given up on
 * goes on for seconds: a memory bomb that the learner has just mended could take the mended run down with it.
 */
export async function confirmingCrash(run: () => Promise<Verdict>): Promise<Verdict> {
  const verdict = await run()
  return verdict.status === 'crashed' ? run() : verdict
}
