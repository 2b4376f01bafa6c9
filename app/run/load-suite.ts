import type { ShownTests, Variant } from '../../course/site-data'
import type { Suite } from '../../runner/suite'
import { download } from '../site/download'

export interface ShownSuite extends Suite {
  hidden?: ShownTests
}

const suites = new WeakMap<Variant, Promise<ShownSuite>>()

async function assemble({ language, timeout, support, visible, hidden }: Variant): Promise<ShownSuite> {
  return { language, timeout, support, visible, hidden: hidden && (await download<ShownTests>(hidden.url)) }
}

/** Rejects without the hidden tests: nothing is ever run against half a suite. A failure is not remembered. */
export function loadSuite(variant: Variant): Promise<ShownSuite> {
  let suite = suites.get(variant)
  if (!suite) {
    suite = assemble(variant)
    suites.set(variant, suite)
    suite.catch(() => suites.delete(variant))
  }
  return suite
}
