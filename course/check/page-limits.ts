// What `check` passes, a browser must pass: it runs on a page's stack, and says when a reference has little to spare.
import { join } from 'node:path'
import type { Collection, Runner } from '../../runner/runner'
import type { Verdict } from '../../runner/verdict'
import { type CollectedSuite, plannedTests } from '../collect'
import type { VariantSources } from '../folder/variant'
import type { Problems } from '../problems'
import type { RunnerPool } from '../runner-pool'

/** A learner's tablet may well be this much slower than the author's computer. */
const slowerBy = 2

interface PageRunner extends Pick<Runner, 'run' | 'collect'> {
  /** The reference overflowed a stack that is a third smaller than a page's. */
  isNearStack: boolean
}

function overflowed(outcome: Verdict | Collection): boolean {
  if ('verdict' in outcome) return overflowed(outcome.verdict)
  const parts = [outcome, ...('tests' in outcome ? outcome.tests : [])]
  return parts.some((part) => 'problem' in part && part.problem?.code === 'recursion')
}

/** Everything runs on the smaller stack first, so the warning costs no run to code that is far from the limit. */
export function withPageLimits<Result>(
  pool: RunnerPool,
  { language }: VariantSources,
  job: (runner: PageRunner) => Promise<Result>,
): Promise<Result> {
  async function onPageStack<Outcome>(work: (runner: Runner) => Promise<Outcome>): Promise<Outcome> {
    const { createLocalRunner } = await import('../local-runner')
    const runner = createLocalRunner(language.id, { trusted: true, stack: 'page' })
    return work(runner).finally(runner.dispose)
  }

  function withFallback(near: Runner): PageRunner {
    const runner: PageRunner = {
      isNearStack: false,
      async collect(...inputs) {
        const collection = await near.collect(...inputs)
        runner.isNearStack = overflowed(collection)
        return runner.isNearStack ? onPageStack((page) => page.collect(...inputs)) : collection
      },
      async run(...inputs) {
        const verdict = await near.run(...inputs)
        return overflowed(verdict) ? onPageStack((page) => page.run(...inputs)) : verdict
      },
    }
    return runner
  }

  return pool.use(language.id, (near) => job(withFallback(near)), 'near-page')
}

export function warnNearLimits(
  { isNearStack }: PageRunner,
  { suite, passed, timeShares }: CollectedSuite,
  { folder, language }: VariantSources,
  problems: Problems,
): void {
  if (!passed) return
  if (isNearStack) {
    problems.warning(
      join(folder, language.files.solution),
      1,
      'La solution de référence remplit presque la pile d’un navigateur : une solution juste, écrite autrement, pourrait la dépasser. Réduis la profondeur que les tests demandent.',
    )
  }
  for (const [index, { title, file, lines }] of plannedTests(suite).entries()) {
    if ((timeShares[index] ?? 0) * slowerBy < 1) continue
    problems.warning(
      join(folder, file),
      lines[0],
      `Au test « ${title} », la solution de référence prend plus de la moitié du temps permis : un appareil plus lent le dépasserait. Allège ce test, ou augmente « timeout ».`,
    )
  }
}
