import { readFileSync } from 'node:fs'
import type { Suite, SuiteSources } from '../../runner/suite'
import { readCache, writeCache } from '../system/cache'
import { type CollectedSuite, collectSuite } from './collect'
import { withData } from './data-files'
import type { VariantSources } from '../folder/variant'
import { packageFile } from '../system/package-files'
import { Problems } from '../problems'
import type { RunnerPool } from './runner-pool'

let harnessDigest: string | undefined

function keyOf({ reference }: VariantSources, sources?: SuiteSources): unknown[] {
  harnessDigest ??= readFileSync(packageFile('dist', '.runner.stamp'), 'utf8')
  return ['collection', harnessDigest, sources, reference]
}

/** Which files the reference opens is known from its last run, and what they hold today is part of the suite's key. */
function pathsKey(variant: VariantSources): unknown[] {
  return ['paths', ...keyOf(variant, variant.suite)]
}

/** Spares the next build this run, if the reference has passed. */
export function keepSuite(variant: VariantSources, { passed, paths, suite }: CollectedSuite): void {
  if (!passed) return
  writeCache(pathsKey(variant), JSON.stringify(paths))
  writeCache(keyOf(variant, withData(variant, paths, new Problems())), JSON.stringify(suite))
}

/** As `collectSuite`, without running anything when the same code has already passed. */
export async function cachedSuite(
  pool: RunnerPool,
  variant: VariantSources,
  problems: Problems,
): Promise<Suite | undefined> {
  const paths = readCache(pathsKey(variant))
  const sources = paths && withData(variant, JSON.parse(paths.toString()), new Problems())
  const known = sources && readCache(keyOf(variant, sources))
  if (known) return JSON.parse(known.toString()) as Suite

  const collected = await pool.use(variant.language.id, (runner) => collectSuite(runner, variant, problems))
  if (collected) keepSuite(variant, collected)
  return collected?.suite
}
