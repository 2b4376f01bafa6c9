import { readFileSync } from 'node:fs'
import type { Suite, SuiteSources } from '../../runner/suite'
import { readCache, writeCache } from '../system/cache'
import { collectSuite } from './collect'
import { withData } from './data-files'
import type { VariantSources } from '../folder/variant'
import { packageFile } from '../system/package-files'
import { Problems } from '../problems'
import type { RunnerPool } from './runner-pool'

let harnessDigest: string | undefined

/** As `collectSuite`, without running anything when the same code has already passed. */
export async function cachedSuite(
  pool: RunnerPool,
  variant: VariantSources,
  problems: Problems,
): Promise<Suite | undefined> {
  harnessDigest ??= readFileSync(packageFile('dist', '.runner.stamp'), 'utf8')
  const keyOf = (sources?: SuiteSources): unknown[] => [
    'collection',
    harnessDigest,
    sources,
    variant.reference,
  ]
  // Which files the reference opens is known from its last run, and what they hold today is part of the key.
  const pathsKey = ['paths', ...keyOf(variant.suite)]
  const paths = readCache(pathsKey)
  const sources = paths && withData(variant, JSON.parse(paths.toString()), new Problems())
  const known = sources && readCache(keyOf(sources))
  if (known) return JSON.parse(known.toString()) as Suite

  const collected = await pool.use(variant.language.id, (runner) => collectSuite(runner, variant, problems))
  if (collected?.passed) {
    writeCache(pathsKey, JSON.stringify(collected.paths))
    writeCache(keyOf(withData(variant, collected.paths, problems)), JSON.stringify(collected.suite))
  }
  return collected?.suite
}
