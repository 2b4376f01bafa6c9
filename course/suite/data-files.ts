// A data file is one that the reference or a test opens, so only running them tells which there are.
import { posix } from 'node:path'
import type { AskedPaths, Collection, Runner } from '../../runner/runner'
import {
  type Files,
  type StageFile,
  stageNames,
  stagesOf,
  type SuiteSources,
  type TestFile,
} from '../../runner/suite'
import { type Entry, readData } from '../folder/files'
import type { VariantSources } from '../folder/variant'
import { languages } from '../languages/languages'
import { courseLimits } from '../limits'
import { Problems } from '../problems'

type Found = Map<string, Entry>

const neverData = new Set([
  'wrong',
  'cases',
  ...Object.values(languages).flatMap(({ files }) => Object.values(files)),
])

function entryAt({ files, folder }: VariantSources, path: string): Entry | undefined {
  return path.split('/').some((name) => neverData.has(name)) ? undefined : files.find(folder, path)
}

/** The language's folder and those above it: Python lists them as it imports, which asks for none of their files. */
function holdsTheCode(path: string): boolean {
  return /^(\.\.?\/)*\.\.?$/.test(path)
}

/** Stops one past the limit. */
function addFolder(variant: VariantSources, path: string, deep: boolean, found: Found): void {
  const folder = entryAt(variant, path)
  if (folder?.kind !== 'folder') return
  for (const name of variant.files.list(folder.path).keys()) {
    if (found.size > courseLimits.dataFiles) return
    const inner = posix.join(path, name)
    const entry = entryAt(variant, inner)
    if (entry?.kind === 'file') found.set(inner, entry)
    else if (deep) addFolder(variant, inner, true, found)
  }
}

/** `generous` adds their neighbours, which spares one run for each file that a loop opens. */
function filesAt(variant: VariantSources, asked: AskedPaths, generous: boolean): Found {
  const found: Found = new Map()
  for (const [path, opened] of Object.entries(asked)) {
    const entry = entryAt(variant, path)
    if (!entry || Object.hasOwn(variant.suite.support, path)) continue
    if (entry.kind !== 'folder') {
      found.set(path, entry)
      if (generous) addFolder(variant, posix.dirname(path), false, found)
    } else if (holdsTheCode(path) ? generous && opened : opened || !isKnownFolder(variant.suite, path))
      addFolder(variant, path, !holdsTheCode(path), found)
  }
  return found
}

/** What the tests and the work may import or open, in any stage. */
function allFiles(suite: SuiteSources): Files {
  return Object.assign({}, suite.support, ...laterStages(suite).map(({ file }) => file.files))
}

/** Those that keep their own data. The data of the first stage is in `support`, for all to use. */
function laterStages(suite: SuiteSources): StageFile<TestFile>[] {
  return stagesOf(suite).slice(1)
}

function isKnownFolder(suite: SuiteSources, path: string): boolean {
  return Object.keys(allFiles(suite)).some((known) => known.startsWith(`${path}/`))
}

function readAll(found: Found, known: Files, problems: Problems): Files {
  const unknown = [...found]
    .filter(([path]) => !Object.hasOwn(known, path))
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
  return Object.fromEntries(
    unknown.flatMap(([path, entry]) => {
      const text = readData(entry, problems)
      return text === undefined ? [] : [[path, text]]
    }),
  )
}

/** The suite with the files at these paths. A file that the visible tests don't open stays with the stage that does. */
export function withData(
  variant: VariantSources,
  paths: Collection['paths'],
  problems: Problems,
  generous = false,
): SuiteSources {
  const imported = variant.suite.support
  const support = { ...imported, ...readAll(filesAt(variant, paths.visible, generous), imported, problems) }
  const suite = { ...variant.suite, support }
  for (const { stage, file } of laterStages(suite)) {
    const own = readAll(filesAt(variant, paths[stage], generous), { ...support, ...file.files }, problems)
    suite[stage] = { ...file, files: { ...file.files, ...own } }
  }
  return suite
}

function pathsOf(suite: SuiteSources): string[] {
  return [
    ...Object.keys(suite.support),
    ...laterStages(suite).flatMap(({ stage, file }) =>
      Object.keys(file.files).map((path) => `${stage}:${path}`),
    ),
  ]
}

function excessOf(suite: SuiteSources): string | undefined {
  const texts = Object.values(allFiles(suite))
  if (texts.length > courseLimits.dataFiles) return `${courseLimits.dataFiles.toLocaleString('fr')} fichiers`
  const size = texts.reduce((total, text) => total + text.length, 0)
  return size > courseLimits.dataBytes ? `${courseLimits.dataBytes / 1e6} Mo de données` : undefined
}

/** Runs the reference until it has every file that it asks for, and last with those alone. */
export async function collectWithData(
  runner: Pick<Runner, 'collect'>,
  variant: VariantSources,
  problems: Problems,
): Promise<Collection | undefined> {
  const paths: Collection['paths'] = { visible: {}, hidden: {}, secret: {} }
  const tried = new Set<string>()
  for (let offered = variant.suite; ;) {
    tried.add(JSON.stringify(pathsOf(offered)))
    const collection = await runner.collect(offered, variant.reference)
    for (const stage of stageNames)
      for (const [path, opened] of Object.entries(collection.paths[stage])) paths[stage][path] ||= opened
    const exact = withData(variant, paths, problems)
    const excess = excessOf(exact)
    if (excess) return problems.error(variant.folder, 1, `Cet exercice ouvre plus de ${excess} : réduis-les.`)

    const generous = withData(variant, paths, new Problems(), true)
    const hasPassed = collection.status === 'collected' && collection.verdict.status === 'passed'
    const isWorthTrying = !hasPassed && !tried.has(JSON.stringify(pathsOf(generous))) && !excessOf(generous)
    if (!isWorthTrying && String(pathsOf(exact)) === String(pathsOf(offered))) return { ...collection, paths }
    offered = isWorthTrying ? generous : exact
  }
}
