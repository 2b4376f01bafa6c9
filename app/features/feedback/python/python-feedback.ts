import type { Problem } from '../../../../runner/verdict/problem'
import type { Syntax } from '../code-spans'
import type { Definition, FeedbackLanguage } from '../feedback-language'
import { runTimeErrors } from './run-time-errors'
import { syntaxErrors } from './syntax-errors'

const syntax: Syntax = {
  skipped: /#.*/y,
  opening: /(?:\b[rbuft]{1,2})?(?<quote>"""|'''|"|')/iy,
  hole: (opening) => (/[ft]/i.test(opening) ? '{' : undefined),
  holeEnd: /:[^{}\n]*/y,
}

function definitions(code: string): Definition[] {
  const found: Definition[] = []
  let outer = ''
  code.split('\n').forEach((text, index) => {
    const [, indent, name] = /^(\s*)(?:(?:async\s+)?def|class)\s+([\p{L}\d_]+)/u.exec(text) ?? []
    if (name && !indent) found.push({ name: (outer = name), line: index + 1 })
    else if (name && outer) {
      const obstacle = `à l’intérieur de \`${outer}\` : les tests ne peuvent pas l’importer. Ramène sa définition contre la marge.`
      found.push({ name, line: index + 1, obstacle })
    } else if (/^[^\s)\]}]/.test(text)) outer = ''
  })
  // What stands against the margin comes first: it is what a name means to the tests.
  return found.sort((a, b) => Number(Boolean(a.obstacle)) - Number(Boolean(b.obstacle)))
}

const fromTypeScript: [RegExp, string][] = [
  [
    /^\s*(?:export\s+)?function\s+\w+\s*\(/,
    'En Python, une fonction se déclare avec `def`, et sa première ligne finit par `:`.',
  ],
  [
    /^\s*export\s+\w/,
    '`export` n’existe pas en Python : tout ce qui est défini contre la marge peut être importé.',
  ],
  [/^\s*(?:const|let|var)\s+\w+\s*=/, 'En Python, une variable se crée sans mot-clé : `nom = valeur`.'],
  [/^\s*else\s+if\b/, 'En Python, `else if` s’écrit `elif`.'],
  [/^\s*\/\//, 'En Python, un commentaire commence par `#`, et non par `//`.'],
  [/^[^"'#]*(?:&&|\|\|)/, 'En Python, `&&` s’écrit `and`, et `||` s’écrit `or`.'],
  [/^[^"'#]*[=!]==/, 'En Python, on compare avec `==` et `!=` : il y a un `=` de trop.'],
  [/^\s*[\w.]+(?:\+\+|--)\s*$/, '`++` et `--` n’existent pas en Python : écris `+= 1` ou `-= 1`.'],
]

function explainLine({ code }: Problem, line: string): string | undefined {
  return code === 'syntax' ? fromTypeScript.find(([pattern]) => pattern.test(line))?.[1] : undefined
}

export const feedbackLanguage: FeedbackLanguage = {
  syntax,
  explanations: [...runTimeErrors, ...syntaxErrors],
  throwing: /\braise\b/,
  nothing: 'None',
  aboutNothing: /\bNone(?:Type)?\b/,
  printer: 'print',
  copyAdvice:
    'Construis une nouvelle valeur, par exemple avec `[*liste]`, `{**dictionnaire}` ou une compréhension.',
  inPlace: {
    call: /\breturn\s+[\p{L}\d_.]+\.(append|extend|insert|sort|reverse)\(/u,
    gives: 'nothing',
    what: '`None`',
  },
  definitions,
  explainLine,
}
