import type { ShownTests, Variant } from '../../course/site/site-data'
import type { Suite } from '../../runner/suite'
import { download } from './download'
import { untilLoaded, type SharedLoad } from './until-loaded'
import { visibleSuite } from './variant-files'

interface ShownSuite extends Suite {
  hidden?: ShownTests
}

const suites = new WeakMap<Variant, SharedLoad<ShownSuite>>()

async function assemble(variant: Variant): Promise<ShownSuite> {
  return {
    ...visibleSuite(variant),
    hidden: variant.hidden && (await download<ShownTests>(variant.hidden.url)),
  }
}

/** Rejects without the hidden tests: nothing is ever run against half a suite. A failure is not remembered. */
export function loadSuite(variant: Variant): Promise<ShownSuite> {
  if (!suites.has(variant))
    suites.set(
      variant,
      untilLoaded(() => assemble(variant)),
    )
  return suites.get(variant)!()
}
