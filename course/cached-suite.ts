import { readFileSync } from 'node:fs'
import type { Suite } from '../runner/suite'
import { cachedJson } from './cache'
import { collectSuite } from './collect'
import type { VariantSources } from './folder/variant'
import { packageFile } from './package-files'
import type { Problems } from './problems'
import type { RunnerPool } from './runner-pool'

let harnessDigest: string | undefined

/** As `collectSuite`, without running anything when the same code has already passed. */
export async function cachedSuite(
  pool: RunnerPool,
  variant: VariantSources,
  problems: Problems,
): Promise<Suite | undefined> {
  harnessDigest ??= readFileSync(packageFile('dist', '.runner.stamp'), 'utf8')
  const collected = await cachedJson(
    ['collection', harnessDigest, variant.suite, variant.reference],
    () => pool.use(variant.language.id, (runner) => collectSuite(runner, variant, problems)),
    (result) => result?.passed === true,
  )
  return collected?.suite
}
