import type { LanguageId } from '../../runner/language-ids'
import type { PlannedFile, Suite } from '../../runner/suite'
import { cachedSuite } from '../suite/cached-suite'
import { type Exercise, type Identity, loadExercise } from '../folder/exercise'
import type { CourseFiles } from '../folder/files'
import { readingsOf, titleFromSlug } from '../folder/names'
import type { ExerciseFolder } from '../folder/outline'
import type { VariantSources } from '../folder/variant'
import { highlight } from '../markdown/highlight'
import { parseHints } from '../markdown/hints'
import { toHtml } from '../markdown/html'
import { type MarkdownContext, parseMarkdown } from '../markdown/parse'
import { Problems, tidyProblems } from '../problems'
import type { RunnerPool } from '../suite/runner-pool'
import type { AuthorProblem, ExerciseSummary, Reference, ShownTests, Variant } from './site-data'
import { SiteFiles } from './site-files'

export interface SiteContext {
  files: CourseFiles
  pool: RunnerPool
  /** For the author's eyes: drafts, broken exercises, wrong solutions and every reference. */
  preview: boolean
  solutions: boolean
}

/** A language whose tests could be listed. `url` gives its `Variant`. */
export interface CollectedVariant {
  variant: VariantSources
  suite: Suite
  url: string
}

export interface ExerciseData {
  identity: Identity
  /** Absent for a draft that is left out. */
  summary?: ExerciseSummary
  site: SiteFiles
  problems: AuthorProblem[]
  collected: CollectedVariant[]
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
  if (header?.draft && !context.preview) return { identity, site, problems: [], collected: [] }

  const links = markdownContext(context.files, site, problems)
  const built = await Promise.all(
    exercise.variants.map(async (variant) => {
      const [suite, texts] = await Promise.all([
        cachedSuite(context.pool, variant, problems),
        renderTexts(exercise, variant.language.id, links),
      ])
      if (!suite) return []
      const url = site.addJson('data', await variantData(variant, suite, texts, site, context))
      return [{ variant, suite, url }]
    }),
  )
  const collected = built.flat()
  const found = tidyProblems(problems.list)
  const summary: ExerciseSummary = {
    id,
    title: header?.title ?? titleFromSlug(id.slice(id.indexOf('/') + 1)),
    level: header?.level ?? 'Débutant',
    xp: header?.xp ?? 0,
    category: header?.category,
    minutes: header?.minutes,
    formerly: header?.formerly?.flatMap(readingsOf),
    variants: Object.fromEntries(collected.map(({ suite, url }) => [suite.language, url])),
    ...(context.preview && { draft: header?.draft, problems: found.length > 0 ? found : undefined }),
  }
  return { identity, summary, site, problems: found, collected }
}

type Texts = Pick<Variant, 'statement' | 'hints'>

async function renderTexts(
  { statement, hints }: Exercise,
  language: LanguageId,
  context: MarkdownContext,
): Promise<Texts> {
  return {
    statement: statement ? await toHtml(await parseMarkdown(statement, language, context)) : '',
    hints: hints ? await Promise.all((await parseHints(hints, language, context)).map(toHtml)) : [],
  }
}

async function variantData(
  sources: VariantSources,
  suite: Suite,
  texts: Texts,
  site: SiteFiles,
  { preview, solutions }: SiteContext,
): Promise<Variant> {
  const { language } = suite
  const variant: Variant = {
    language,
    revision: sources.revision,
    ...texts,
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
  return variant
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
