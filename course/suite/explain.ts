import { join } from 'node:path'
import { codeSign, everyInvisible } from '../../runner/verdict/invisible'
import type { Problem } from '../../runner/verdict/problem'
import { problemText } from '../../runner/verdict/problem-text'
import type { Text, Value } from '../../runner/verdict/value'
import { valueText } from '../../runner/verdict/value-text'
import type { TestResult, Verdict } from '../../runner/verdict/verdict'
import type { Origins } from '../folder/work'

const stackLimit =
  'Si elle s’arrête, elle dépasse la pile d’un navigateur, qui ne peut pas être agrandie : environ 4 500 appels imbriqués ou 60 000 arguments en TypeScript et en JavaScript ; 2 000 appels en Python, 400 s’ils passent par une fonction comme repr. Réduis les données du test, ou écris une boucle.'

export function hasFailed({ status }: TestResult): boolean {
  return status === 'failed' || status === 'timeout'
}

/** What ended a run, if anything did. */
export function problemOf(verdict: Verdict): Problem | undefined {
  return 'problem' in verdict ? verdict.problem : undefined
}

/** An output, under its label, as it was printed. */
export function block(label: string, text: string, isCut = false): string {
  const lines = `${text.replace(/\n$/, '')}${isCut ? '…' : ''}`
  return lines ? `${label} :\n${lines.replace(/^/gm, '│ ')}` : `${label} : rien`
}

function revealed(text: string): string {
  return text
    .replace(/ (?= *$)/gm, '·')
    .replace(everyInvisible, (character) => (' \n'.includes(character) ? character : codeSign(character)))
}

/** The two sides of a problem that compared values, or outputs. If they look alike, their invisible characters are shown. */
export function comparison(
  { expected, received, params }: Problem,
  first = 'Attendu',
  second = 'Reçu',
): string {
  const isOutput = (value: Value): value is Text => value.kind === 'string' && Boolean(params?.compare)
  const written = (value: Value): string =>
    isOutput(value) ? `${value.skipped ? '…' : ''}${value.text}` : valueText(value)
  const seen = (value: Value): string => written(value).replace(everyInvisible, '')
  const lookAlike = expected && received && seen(expected) === seen(received)
  const side = (label: string, value?: Value): string[] => {
    if (!value) return []
    const text = lookAlike ? revealed(written(value)) : written(value)
    return [isOutput(value) ? block(label, text, Boolean(value.omitted)) : `${label} : ${text}`]
  }
  return [...side(first, expected), ...side(second, received)].join('\n')
}

/** For an author whose own code breaks a rule of the exercise. */
export function brokenRule(subject: string, { code, params }: Problem): string | undefined {
  if (code === 'forbidden')
    return `${subject} utilise « ${params?.name} », que l’exercice interdit : change ce code, ou la liste « forbidden » de l’en-tête.`
  return code === 'blank' ? `${subject} a encore un trou « ... » : complète-le.` : undefined
}

/** The problem in French, with the values compared and the interpreter's own words. */
export function explain(problem: Problem): string {
  const text = problemText(problem)
  const { expected, received, message } = problem
  const global = /^ReferenceError: (test|it|describe|expect|vi) is not defined/.exec(message)?.[1]
  return [
    text,
    comparison(problem),
    !(expected && received) && !text.includes(message) && message,
    problem.code === 'recursion' && stackLimit,
    global && `Dans un fichier de tests, importe-le : import { ${global} } from 'vitest'`,
  ]
    .filter(Boolean)
    .join('\n')
}

/** Where a problem arose, on disk. `origins` are those of the work that was run. */
export function placeOf(
  problem: Problem | undefined,
  folder: string,
  origins: Origins,
): [path: string, line: number] | undefined {
  const frame = problem?.trace?.[0]
  return frame && [origins[frame.file] ?? join(folder, frame.file), frame.line]
}
