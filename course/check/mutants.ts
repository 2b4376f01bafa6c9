import { join } from 'node:path'
import { structuredPatch } from 'diff'
import type { LanguageId } from '../../runner/language-ids'
import type { Suite } from '../../runner/suite'
import type { Progress } from '../system/concurrency'
import { applyEdits, type Edit } from '../text/edits'
import type { VariantSources } from '../folder/variant'
import { courseLimits } from '../limits'
import { lineFinder } from '../text/lines'
import { shownPath } from '../problems'
import type { RunnerPool } from '../suite/runner-pool'
import { loaded } from './solutions'

/** An exercise in one language, whose reference passes. */
export interface Proven {
  exercise: string
  variant: VariantSources
  suite: Suite
}

export interface Survivor {
  exercise: string
  language: LanguageId
  path: string
  line: number
  /** The lines of a unified diff, from the reference to the mutant. */
  diff: string
}

export interface MutantReport {
  /** Those that loaded. */
  total: number
  killed: number
  /** From 0 to 1, or null without any mutant. */
  rate: number | null
  /** They did not compile or load, and count for nothing. */
  dropped: number
  /** Past the limit for one reference, and not run. */
  omitted: number
  survivors: Survivor[]
}

/** At most `count`, spread evenly. */
function sample<Item>(items: Item[], count: number): Item[] {
  return items.filter((_, index) => (index * count) % items.length < count)
}

function survivor({ exercise, variant }: Proven, edit: Edit): Survivor {
  const { reference, language, folder } = variant
  // A dropped statement takes its line with it.
  const lineStart = reference.lastIndexOf('\n', edit.start) + 1
  const alone = !edit.text && !reference.slice(lineStart, edit.start).trim() && reference[edit.end] === '\n'
  const mutant = applyEdits(reference, [alone ? { start: lineStart, end: edit.end + 1, text: '' } : edit])
  const { hunks } = structuredPatch('', '', reference, mutant, '', '', { context: 1 })
  const diff = hunks.flatMap(({ lines }) => lines.filter((line) => !line.startsWith('\\'))).join('\n')
  return {
    exercise,
    language: language.id,
    path: shownPath(join(folder, language.files.solution)),
    line: lineFinder(reference)(edit.start),
    diff,
  }
}

/** Many mutants loop for ever, so they get a few times what the reference takes for all its tests, and no more. */
function impatientSuite(pool: RunnerPool, { suite, variant }: Proven): Promise<Suite> {
  return pool.use(suite.language, async (runner) => {
    await runner.warm(suite)
    const start = performance.now()
    await runner.run(suite, variant.reference)
    return { ...suite, timeout: Math.min(suite.timeout, 0.5 + (3 * (performance.now() - start)) / 1000) }
  })
}

export async function runMutants(
  pool: RunnerPool,
  proven: Proven[],
  onProgress?: Progress,
): Promise<MutantReport> {
  let omitted = 0
  const jobs = proven.flatMap((subject) => {
    const all = subject.variant.language
      .mutations(subject.variant.reference)
      .toSorted((a, b) => a.start - b.start)
    const kept = sample(all, courseLimits.mutants)
    omitted += all.length - kept.length
    return kept.map((edit) => ({ subject, edit }))
  })

  const suites = new Map<Proven, Promise<Suite>>()
  let done = 0
  const outcomes = await pool.map(jobs, async ({ subject, edit }) => {
    const pending = suites.get(subject) ?? impatientSuite(pool, subject)
    suites.set(subject, pending)
    const suite = await pending
    const verdict = await pool.use(suite.language, (runner) =>
      runner.run(suite, applyEdits(subject.variant.reference, [edit])),
    )
    onProgress?.(++done, jobs.length)
    return verdict.status === 'passed' ? survivor(subject, edit) : loaded(verdict) ? 'killed' : 'dropped'
  })

  const survivors = outcomes.filter((outcome) => typeof outcome === 'object')
  const killed = outcomes.filter((outcome) => outcome === 'killed').length
  const total = killed + survivors.length
  return {
    total,
    killed,
    rate: total > 0 ? killed / total : null,
    dropped: jobs.length - total,
    omitted,
    survivors,
  }
}
