import type { Explanation } from '../feedback-language'

const openers: Record<string, string> = { ')': 'une parenthèse', ']': 'un crochet', '}': 'une accolade' }

/** In esbuild's words, and in acorn's for what esbuild lets through. */
export const compileErrors: Explanation[] = [
  [
    /^Unterminated string literal/,
    () =>
      "Un texte est ouvert et n’est pas refermé. Vérifie son guillemet de fin ; une apostrophe dans un texte entre apostrophes s’écrit `\\'`.",
  ],
  [
    /^Unterminated regular expression/,
    () => 'Une barre `/` ouvre ici une expression régulière, qui n’est pas refermée sur la ligne.',
  ],
  [
    /^Invalid regular expression/,
    () =>
      'Cette expression régulière est mal formée. Pour chercher un signe spécial, comme `(`, `[` ou `*`, fais-le précéder de `\\`.',
  ],
  [/^Expected "\*\/" to terminate/, () => 'Un commentaire ouvert par `/*` n’est jamais refermé par `*/`.'],
  [
    /^Unexpected end of file|^Expected .* but found end of file/,
    () =>
      'Le code se termine alors que quelque chose est encore ouvert ou inachevé : cherche une accolade, une parenthèse ou un crochet sans son pendant.',
  ],
  [
    /^Expected "([)\]}])" but found "(.+)"/,
    (closer, found) =>
      `En arrivant à \`${found}\`, ${openers[closer]} attend encore son \`${closer}\`. Il manque ce signe, ou une virgule entre deux éléments.`,
  ],
  [
    /^Expected "\(" but found "(.+)"/,
    (found) =>
      `Il manque une parenthèse ouvrante avant \`${found}\`. La condition d’un \`if\` ou d’un \`while\` et les paramètres d’une fonction vont entre parenthèses.`,
  ],
  [/^Expected "\{" but found "(.+)"/, (found) => `Il manque une accolade ouvrante \`{\` avant \`${found}\`.`],
  [
    /^Expected ";" but found "(and|or)"/,
    (word) => `\`${word}\` est du Python. En TypeScript, on écrit \`${word === 'and' ? '&&' : '||'}\`.`,
  ],
  [
    /^Expected ";" but found "(.+)"/,
    (found) =>
      `L’instruction semblait finie avant \`${found}\`. Juste avant, cherche un opérateur oublié, un mot-clé mal écrit ou un signe en trop.`,
  ],
  [
    /^Expected ":" but found "(.+)"/,
    (found) =>
      `Il manque \`:\` avant \`${found}\`. Il en faut un entre une clé et sa valeur, après un \`case\`, et dans \`condition ? oui : non\`.`,
  ],
  [
    /^Expected "=>" but found/,
    () => 'Ces parenthèses se lisent comme les paramètres d’une fonction fléchée, mais `=>` ne les suit pas.',
  ],
  [
    /^Expected identifier but found "(.+)"/,
    (found) =>
      `Il faut un nom à la place de \`${found}\`. Un nom commence par une lettre, et ne contient ni espace ni tiret.`,
  ],
  [
    /^Unexpected "else"/,
    () =>
      'Ce `else` ne suit aucun `if`. Vérifie les accolades du bloc précédent, et qu’aucun `;` ne les sépare.',
  ],
  [
    /^Unexpected "export"/,
    () =>
      '`export` ne s’écrit qu’en dehors de tout bloc : vérifie que la fonction précédente est bien refermée par `}`.',
  ],
  [
    /^Unexpected "([)\]}])"/,
    (closer) =>
      `Ce \`${closer}\` arrive trop tôt, ou il est en trop : l’expression qui le précède est inachevée, ou il ne referme rien.`,
  ],
  [
    /^Unexpected "(.+)"/,
    (found) =>
      `\`${found}\` ne peut pas se trouver ici. Regarde juste avant : il manque une valeur, ou un signe est en trop.`,
  ],
  [
    /^The symbol "(.+)" has already been declared|^Multiple exports with the same name "(.+)"/,
    (name, exported) =>
      `\`${name || exported}\` est déclaré deux fois. Retire l’une des déclarations ; pour changer la valeur d’une variable, n’écris pas \`let\` de nouveau.`,
  ],
  [
    /^The constant "(.+)" must be initialized/,
    (name) =>
      `La constante \`${name}\` doit recevoir sa valeur dès sa déclaration. Si elle vient plus tard, utilise \`let\`.`,
  ],
  [
    /^"await" can only be used inside an "async" function/,
    () =>
      '`await` ne s’emploie que dans une fonction `async`. Ajoute `async` devant la fonction qui le contient directement, même si c’est une fonction fléchée.',
  ],
  [
    /^Invalid assignment target/,
    () => 'Ce qui est à gauche de `=` ne peut pas recevoir de valeur. Pour comparer, écris `===`.',
  ],
  [
    /^Top-level return|^'return' outside of function/,
    () => 'Ce `return` est en dehors de toute fonction : vérifie qu’une accolade ne la referme pas trop tôt.',
  ],
  [
    /^Cannot use "(break|continue)" here/,
    (word) =>
      `\`${word}\` ne s’emploie que dans une boucle, et \`forEach\` n’en est pas une : utilise \`for (const … of …)\`.`,
  ],
  [
    /^Cannot use "(?:\?\?|\|\||&&)" with "(?:\?\?|\|\||&&)" without parentheses/,
    () => 'Pour mêler `??` à `||` ou à `&&`, ajoute des parenthèses qui disent lequel passe en premier.',
  ],
]
