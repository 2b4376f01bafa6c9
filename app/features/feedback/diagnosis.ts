import { distance } from 'fastest-levenshtein'
import type { Position, Problem } from '../../../runner/verdict/problem'
import type { Files } from '../../../runner/suite'
import { characterName } from './characters'
import { type InvalidCharacter, lineAt, mended, readCode, type Reading } from './code-spans'
import type { FeedbackLanguage } from './feedback-language'

/** What is certain about a failure. `text` is French, and back-ticks surround code. */
export interface Diagnosis {
  kind: 'explanation' | 'invalid-character' | 'export' | 'spelling' | 'return' | 'print' | 'mutation'
  text: string
  /** The line to mend, when the problem's own trace does not lead there. */
  position?: Position
}

/** A work that was run, and what surrounded it. */
export interface Scene {
  language: FeedbackLanguage
  work: Files
  starter: Files
  /** The other files that the learner can read. */
  files: Files
}

const readings = new WeakMap<Scene, Map<string, Reading>>()

/** Of one of the work's files. Any other path reads as an empty file. */
export function readingOf(scene: Scene, file: string): Reading {
  const known = readings.get(scene) ?? new Map<string, Reading>()
  readings.set(scene, known)
  if (!known.has(file)) known.set(file, readCode(textOf(scene.work, file), scene.language.syntax))
  return known.get(file)!
}

function textOf(files: Files, file: string): string {
  return Object.hasOwn(files, file) ? files[file]! : ''
}

/** The file that a problem blames. */
function fileOf({ code, params, trace }: Problem): string {
  return (code === 'missing-export' ? params?.file : trace?.[0]?.file) ?? ''
}

/** The invalid character that caused this problem. One elsewhere in the file proves nothing. */
function characterBehind(problem: Problem, scene: Scene): InvalidCharacter | undefined {
  const { code, message, params, trace } = problem
  const { language, work } = scene
  const source = textOf(work, fileOf(problem))
  const { invalidCharacters } = readingOf(scene, fileOf(problem))
  if (invalidCharacters.length === 0) return undefined
  if (code === 'missing-export') {
    const defines = (text: string): boolean =>
      language.definitions(readCode(text, language.syntax).code).some(({ name }) => name === params?.name)
    const inName = invalidCharacters.find(
      ({ start, replacement }) => !replacement && /\p{L}/u.test(source[start - 1] ?? ''),
    )
    return !defines(source) && defines(mended(source, invalidCharacters)) ? inName : undefined
  }
  const linesBefore = source.split('\n', (trace?.[0]?.line ?? 1) - 1)
  const start = linesBefore.reduce((total, line) => total + line.length + 1, 0)
  const end = `${source}\n`.indexOf('\n', start)
  const onLine = invalidCharacters.filter((invalid) => invalid.start >= start && invalid.start < end)
  if (code === 'syntax') return onLine[0]
  // Joiners are legal in a name, which they make another name.
  return onLine.find(
    ({ character }) => /[\u200C\u200D]/.test(character) && /\\u200[cd]|[\u200C\u200D]/.test(message),
  )
}

function characterDiagnosis(
  { character, start, replacement }: InvalidCharacter,
  file: string,
  { work }: Scene,
): Diagnosis {
  const source = textOf(work, file)
  const line = lineAt(source, start)
  const quote = /^["']/.exec(replacement)?.[0]
  const advice = quote
    ? `Dans le code, un texte s’écrit entre deux \`${quote}\`.`
    : replacement.trim()
      ? `Dans le code, on écrit \`${replacement}\`.`
      : 'Ce caractère ne se voit pas, et vient souvent d’un copier-coller.'
  const column = start - source.slice(0, start).lastIndexOf('\n')
  return {
    kind: 'invalid-character',
    text: `La ligne ${line} contient ${characterName(character)}. ${advice}`,
    position: { file, line, column },
  }
}

function bare(name: string): string {
  return name
    .normalize('NFD')
    .replace(/[\p{M}_]/gu, '')
    .toLowerCase()
}

function exportDiagnosis(wanted: string, file: string, scene: Scene): Diagnosis | undefined {
  const { language, work, starter, files } = scene
  const { code } = readingOf(scene, file)
  const definitions = language.definitions(code)
  const exact = definitions.find(({ name }) => name === wanted)
  if (exact) {
    const { obstacle, line } = exact
    return obstacle
      ? { kind: 'export', text: `\`${wanted}\` existe bien, mais ${obstacle}`, position: { file, line } }
      : undefined
  }
  const wordsOf = (text: string): string[] => text.match(/[\p{L}\d_$]+/gu) ?? []
  // A name that the exercise knows, or that the work calls, is a function in its own right.
  const known = new Set(
    [starter, files]
      .flatMap(Object.values<string>)
      .flatMap((text) => wordsOf(readCode(text, language.syntax).code)),
  )
  const words = Object.keys(work).flatMap((path) => wordsOf(readingOf(scene, path).code))
  const near = definitions.filter(({ name }) => {
    if (known.has(name)) return false
    const gap = distance(bare(name), bare(wanted))
    if (gap > 0 && words.indexOf(name) !== words.lastIndexOf(name)) return false
    return (
      gap <= (wanted.length >= 9 ? 2 : wanted.length >= 5 ? 1 : 0) ||
      (gap === 2 && wanted.length >= 5 && [...name].sort().join() === [...wanted].sort().join())
    )
  })
  if (near.length !== 1) return undefined
  const [{ name, line }] = near as [(typeof near)[number]]
  return {
    kind: 'spelling',
    text: `Tu as écrit \`${name}\`, et les tests cherchent \`${wanted}\` : le nom doit être le même, à la lettre près.`,
    position: { file, line },
  }
}

function inPlaceDiagnosis({ expected, received }: Problem, scene: Scene): Diagnosis | undefined {
  const { call, gives, what } = scene.language.inPlace
  if (expected?.kind !== 'list' || received?.kind !== 'atom' || received.type !== gives) return undefined
  const [first] = Object.keys(scene.work).flatMap((file) => {
    const found = call.exec(readingOf(scene, file).code)
    return found ? { file, found } : []
  })
  if (!first) return undefined
  const { file, found } = first
  return {
    kind: 'return',
    text: `\`${found[1]}\` modifie la liste sur place et renvoie ${what}, pas la liste : appelle cette méthode sur sa propre ligne, puis renvoie la liste.`,
    position: { file, line: lineAt(textOf(scene.work, file), found.index) },
  }
}

const placeholder = /à toi de jouer|implement/i

function explanationOf(problem: Problem, { language, work, starter, files }: Scene): string | undefined {
  const [at] = problem.trace ?? []
  const line = (at && textOf({ ...files, ...work }, at.file).split('\n', at.line)[at.line - 1]) ?? ''
  const special = language.explainLine?.(problem, line)
  if (special) return special
  if (!['syntax', 'exception', 'late-error'].includes(problem.code)) return undefined
  // The words of an error thrown on purpose are its author's, whatever they look like.
  if (problem.code !== 'syntax' && language.throwing.test(line)) {
    return at && placeholder.test(line) && textOf(starter, at.file).includes(line.trim())
      ? `Cette ligne vient du code de départ, et ne fait que signaler ce qui reste à écrire : remplace-la par ton code.`
      : undefined
  }
  for (const [pattern, text] of language.explanations) {
    const found = pattern.exec(problem.message)
    if (found) return text(...found.slice(1).map((group = '') => group.replaceAll('`', 'ˋ').slice(0, 80)))
  }
  return undefined
}

/** What a problem and the work tell for certain, without running anything. */
export function diagnosisOf(problem: Problem, scene: Scene): Diagnosis | undefined {
  if (problem.code === 'hidden') return undefined
  if (problem.code === 'assertion') return inPlaceDiagnosis(problem, scene)
  const invalid = characterBehind(problem, scene)
  if (invalid) return characterDiagnosis(invalid, fileOf(problem), scene)
  if (problem.code === 'missing-export')
    return exportDiagnosis(problem.params?.name ?? '', fileOf(problem), scene)
  const text = explanationOf(problem, scene)
  return text ? { kind: 'explanation', text } : undefined
}
