import { distance } from 'fastest-levenshtein'
import type { Position, Problem } from '../../../runner/verdict/problem'
import type { Files } from '../../../runner/suite'
import { characterName } from './characters'
import { lineAt, mended, readCode, type Stray } from './code-spans'
import type { FeedbackLanguage } from './feedback-language'

/** What is certain about a failure. `text` is French, and back-ticks surround code. */
export interface Diagnosis {
  kind: 'explanation' | 'stray' | 'export' | 'spelling' | 'return' | 'print' | 'mutation'
  text: string
  /** The line to mend, when the problem's own trace does not lead there. */
  position?: Position
}

/** A solution that was run, and what surrounded it. */
export interface Scene {
  language: FeedbackLanguage
  file: string
  source: string
  starter: string
  /** The files that the learner can read. */
  files: Files
}

const readings = new WeakMap<Scene, ReturnType<typeof readCode>>()

export function readingOf(scene: Scene): ReturnType<typeof readCode> {
  if (!readings.has(scene)) readings.set(scene, readCode(scene.source, scene.language.syntax))
  return readings.get(scene)!
}

/** The stray character that caused this problem. One elsewhere in the file proves nothing. */
function strayBehind({ code, message, params, trace }: Problem, scene: Scene): Stray | undefined {
  const { language, source, file } = scene
  const { strays } = readingOf(scene)
  if (code === 'missing-export' && strays.length > 0) {
    const defines = (text: string): boolean =>
      language.definitions(readCode(text, language.syntax).code).some(({ name }) => name === params?.name)
    const inName = strays.find(
      ({ start, replacement }) => !replacement && /\p{L}/u.test(source[start - 1] ?? ''),
    )
    return !defines(source) && defines(mended(source, strays)) ? inName : undefined
  }
  const [at] = trace ?? []
  if (at?.file !== file) return undefined
  const start = source.split('\n', at.line - 1).reduce((total, line) => total + line.length + 1, 0)
  const end = `${source}\n`.indexOf('\n', start)
  const onLine = strays.filter((stray) => stray.start >= start && stray.start < end)
  if (code === 'syntax') return onLine[0]
  // Joiners are legal in a name, which they make another name.
  return onLine.find(
    ({ character }) => /[\u200C\u200D]/.test(character) && /\\u200[cd]|[\u200C\u200D]/.test(message),
  )
}

function strayDiagnosis(stray: Stray, { source, file }: Scene): Diagnosis {
  const line = lineAt(source, stray.start)
  const quote = /^["']/.exec(stray.replacement)?.[0]
  const advice = quote
    ? `Dans le code, un texte s’écrit entre deux \`${quote}\`.`
    : stray.replacement.trim()
      ? `Dans le code, on écrit \`${stray.replacement}\`.`
      : 'Ce caractère ne se voit pas, et vient souvent d’un copier-coller.'
  const column = stray.start - source.slice(0, stray.start).lastIndexOf('\n')
  return {
    kind: 'stray',
    text: `La ligne ${line} contient ${characterName(stray.character)}. ${advice}`,
    position: { file, line, column },
  }
}

function bare(name: string): string {
  return name
    .normalize('NFD')
    .replace(/[\p{M}_]/gu, '')
    .toLowerCase()
}

function exportDiagnosis(wanted: string, scene: Scene): Diagnosis | undefined {
  const { language, file, starter, files } = scene
  const { code } = readingOf(scene)
  const definitions = language.definitions(code)
  const exact = definitions.find(({ name }) => name === wanted)
  if (exact) {
    const { obstacle, line } = exact
    return obstacle
      ? { kind: 'export', text: `\`${wanted}\` existe bien, mais ${obstacle}`, position: { file, line } }
      : undefined
  }
  const wordsOf = (text: string): string[] => text.match(/[\p{L}\d_$]+/gu) ?? []
  // A name that the exercise knows, or that the solution calls, is a function in its own right.
  const known = new Set(
    [starter, ...Object.values(files)].flatMap((text) => wordsOf(readCode(text, language.syntax).code)),
  )
  const words = wordsOf(code)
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
  const found = call.exec(readingOf(scene).code)
  if (!found) return undefined
  return {
    kind: 'return',
    text: `\`${found[1]}\` modifie la liste sur place et renvoie ${what}, pas la liste : appelle cette méthode sur sa propre ligne, puis renvoie la liste.`,
    position: { file: scene.file, line: lineAt(scene.source, found.index) },
  }
}

const placeholder = /à toi de jouer|implement/i

function explanationOf(
  problem: Problem,
  { language, file, source, starter, files }: Scene,
): string | undefined {
  const [at] = problem.trace ?? []
  const line = (at && (at.file === file ? source : files[at.file])?.split('\n', at.line)[at.line - 1]) ?? ''
  const special = language.explainLine?.(problem, line)
  if (special) return special
  if (!['syntax', 'exception', 'late-error'].includes(problem.code)) return undefined
  // The words of an error thrown on purpose are its author's, whatever they look like.
  if (problem.code !== 'syntax' && language.throwing.test(line)) {
    return at?.file === file && placeholder.test(line) && starter.includes(line.trim())
      ? `Cette ligne vient du code de départ, et ne fait que signaler ce qui reste à écrire : remplace-la par ton code.`
      : undefined
  }
  for (const [pattern, text] of language.explanations) {
    const found = pattern.exec(problem.message)
    if (found) return text(...found.slice(1).map((group = '') => group.replaceAll('`', 'ˋ').slice(0, 80)))
  }
  return undefined
}

/** What a problem and the source tell for certain, without running anything. */
export function diagnosisOf(problem: Problem, scene: Scene): Diagnosis | undefined {
  if (problem.code === 'hidden') return undefined
  if (problem.code === 'assertion') return inPlaceDiagnosis(problem, scene)
  const stray = strayBehind(problem, scene)
  if (stray) return strayDiagnosis(stray, scene)
  if (problem.code === 'missing-export') {
    return problem.params?.file === scene.file ? exportDiagnosis(problem.params.name ?? '', scene) : undefined
  }
  const text = explanationOf(problem, scene)
  return text ? { kind: 'explanation', text } : undefined
}
