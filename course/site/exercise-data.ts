import type { Files, PlannedFile } from '../../runner/suite'
import { cachedSuite } from '../cached-suite'
import { type Exercise, type Identity, loadExercise } from '../folder/exercise'
import type { CourseFiles } from '../folder/files'
import { titleFromSlug } from '../folder/names'
import type { ExerciseFolder } from '../folder/outline'
import type { VariantSources } from '../folder/variant'
import { highlight } from '../markdown/highlight'
import { parseHints } from '../markdown/hints'
import { toHtml } from '../markdown/html'
import { type MarkdownContext, parseMarkdown } from '../markdown/parse'
import { Problems, tidyProblems } from '../problems'
import type { RunnerPool } from '../runner-pool'
import type { AuthorProblem, ExerciseSummary, Reference, ShownTests, Variant } from '../site-data'
import { SiteFiles } from './site-files'

export interface SiteContext {
  files: CourseFiles
  pool: RunnerPool
  /** For the author's eyes: drafts, broken exercises, wrong solutions and every reference. */
  preview: boolean
  solutions: boolean
  /** Gains what the runner compiled of each variant, by its address. */
  precompiled: Map<string, Files>
}

export interface ExerciseData {
  identity: Identity
  /** Absent for a draft that is left out. */
  summary?: ExerciseSummary
  site: SiteFiles
  problems: AuthorProblem[]
}

export function markdownContext(files: CourseFiles, site: SiteFiles, problems: Problems): MarkdownContext {
  return {
    files,
    problems,
    useCache: true,
    attach: (content, extension) => site.add('files', content, extension),
  }
}

export async function exerciseData(folder: ExerciseFolder, context: SiteContext): Promise<ExerciseData> {
  const problems = new Problems()
  const site = new SiteFiles()
  const exercise = loadExercise(context.files, folder, problems)
  const { id, header, lines } = exercise
  const identity = { ...folder, header, lines }
  if (header?.draft && !context.preview) return { identity, site, problems: [] }

  const links = markdownContext(context.files, site, problems)
  const urls = await Promise.all(
    exercise.variants.map((variant) => variantUrl(exercise, variant, site, links, context)),
  )
  const found = tidyProblems(problems.list)
  const summary: ExerciseSummary = {
    id,
    title: header?.title ?? titleFromSlug(id.slice(id.indexOf('/') + 1)),
    level: header?.level ?? 'Débutant',
    xp: header?.xp ?? 0,
    category: header?.category,
    minutes: header?.minutes,
    formerly: header?.formerly,
    variants: Object.fromEntries(
      exercise.variants.flatMap(({ language }, index) => (urls[index] ? [[language.id, urls[index]]] : [])),
    ),
    ...(context.preview && { draft: header?.draft, problems: found.length > 0 ? found : undefined }),
  }
  return { identity, summary, site, problems: found }
}

async function variantUrl(
  { statement, hints }: Exercise,
  sources: VariantSources,
  site: SiteFiles,
  links: MarkdownContext,
  { pool, preview, solutions, precompiled }: SiteContext,
): Promise<string | undefined> {
  const language = sources.language.id
  const statementTree = statement ? await parseMarkdown(statement, language, links) : []
  const hintTrees = hints ? await parseHints(hints, language, links) : []
  const suite = await cachedSuite(pool, sources, links.problems)
  if (!suite) return undefined

  const variant: Variant = {
    language,
    revision: sources.revision,
    statement: await toHtml(statementTree),
    hints: await Promise.all(hintTrees.map(toHtml)),
    starter: sources.starter,
    timeout: suite.timeout,
    support: suite.support,
    tabs: sources.tabs,
    visible: await shownTests(suite.visible, language),
  }
  if (suite.hidden) {
    variant.hidden = {
      url: site.addJson('data', await shownTests(suite.hidden, language)),
      count: suite.hidden.tests.length,
    }
  }
  if (solutions || preview) {
    const reference: Reference = {
      source: sources.reference,
      html: await highlight(sources.reference.trimEnd(), language),
    }
    variant.reference = site.addJson('references', reference)
  }
  if (preview) variant.wrong = Object.fromEntries(sources.wrong.map(({ name, source }) => [name, source]))
  const url = site.addJson('data', variant)
  if (suite.precompiled) precompiled.set(url, suite.precompiled)
  return url
}

async function shownTests(file: PlannedFile, language: string): Promise<ShownTests> {
  const source = (file.files[file.path] ?? '').split('\n')
  const html: ShownTests['html'] = {}
  for (const {
    lines: [first, last],
  } of file.tests) {
    const code = source.slice(first - 1, last)
    const indent = /^\s*/.exec(code[0] ?? '')?.[0] ?? ''
    html[first] ??= await highlight(
      code.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line)).join('\n'),
      language,
    )
  }
  return { ...file, html }
}
