import type { ShownTests, Variant } from '../../course/site-data'
import type { Suite } from '../../runner/suite'
import { download } from '../site/download'
import { visibleSuite } from '../site/variant-files'

interface ShownSuite extends Suite {
  hidden?: ShownTests
}

const suites = new WeakMap<Variant, Promise<ShownSuite>>()

async function assemble(variant: Variant): Promise<ShownSuite> {
  return {
    ...visibleSuite(variant),
    hidden: variant.hidden && (await download<ShownTests>(variant.hidden.url)),
  }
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
