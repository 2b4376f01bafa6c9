import type { Problem } from '../../../../runner/verdict/problem'
import { lineAt, type Syntax } from '../code-spans'
import type { Definition, FeedbackLanguage } from '../feedback-language'
import { compileErrors } from './compile-errors'
import { runTimeErrors } from './run-time-errors'

const syntax: Syntax = {
  // A slash starts a regular expression where no value precedes it.
  skipped:
    /\/\/.*|\/\*[^]*?(?:\*\/|$)|\/(?<=(?:^|[=(,:[!&|?{};>]|\breturn)\s*\/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//y,
  opening: /(?<quote>["'`])/y,
  hole: (opening) => (opening === '`' ? '${' : undefined),
  spaces: /[\p{Zs}\uFEFF]/u,
}

const declaration =
  /[{}]|\b(export\s+(?:default\s+)?)?(?:(?:async\s+)?function\b[\s*]*|(?:const|let|var|class)\s+)([\p{L}_$][\p{L}\d_$]*)/gu

function definitions(code: string): Definition[] {
  const found: Definition[] = []
  let depth = 0
  for (const { 0: token, 1: exported, 2: name, index } of code.matchAll(declaration)) {
    if (!name) depth += token === '{' ? 1 : -1
    else if (depth === 0) {
      const obstacle = exported
        ? exported.includes('default') &&
          'en `export default`. Les tests l’importent par son nom : retire `default`.'
        : 'sans `export` : les tests ne peuvent pas l’importer. Ajoute `export` au début de sa déclaration.'
      found.push({
        name,
        get line() {
          return lineAt(code, index)
        },
        obstacle: obstacle || undefined,
      })
    }
  }
  return found
}

const faultyLines: [RegExp, string][] = [
  [
    /^[^'"`/]*'[^']*\p{L}'\p{L}/u,
    "Une apostrophe referme ce texte trop tôt : écris-la `\\'`, ou mets le texte entre guillemets doubles.",
  ],
  [
    /^\s*(?:export\s+)?def\s+\w+\s*\(/,
    '`def` est du Python. En TypeScript, une fonction se déclare avec `function`, et son corps va entre accolades.',
  ],
  [/^[\s}]*elif\b/, '`elif` est du Python. En TypeScript, on écrit `else if (…)`.'],
  [/^\s*#\s/, 'En TypeScript, un commentaire commence par `//`, et non par `#`.'],
]

function explainLine({ code, params }: Problem, line: string): string | undefined {
  if (code === 'syntax') return faultyLines.find(([pattern]) => pattern.test(line))?.[1]
  if (code === 'common-js' && params?.name === 'require')
    return '`require` n’existe pas ici, et seuls les fichiers de l’exercice peuvent être importés.'
  if (
    code !== 'unknown-import' ||
    !/^(?:node:|(?:fs|path|os|readline|https?|util)$)/.test(params?.specifier ?? '')
  )
    return undefined
  return 'Ce module appartient à Node.js, et ton code tourne dans un navigateur : il n’y a ni fichiers ni clavier. Les données arrivent par les paramètres de ta fonction.'
}

export const feedbackLanguage: FeedbackLanguage = {
  syntax,
  explanations: [...runTimeErrors, ...compileErrors],
  throwing: /\bthrow\b|\breject\(/,
  nothing: 'undefined',
  aboutNothing: /\bundefined\b|is not iterable/,
  printer: 'console.log',
  copyAdvice: 'Construis une nouvelle valeur, par exemple avec `[...liste]`, `{ ...objet }` ou `map`.',
  inPlace: { call: /\breturn\s+[\p{L}\d_$.]+\.(push|unshift)\(/u, gives: 'number', what: 'sa longueur' },
  definitions,
  explainLine,
}
