import type { Explanation } from '../feedback-language'

export const syntaxErrors: Explanation[] = [
  [
    /^IndentationError: expected an indented block after .* on line (\d+)/,
    (line) =>
      `La ligne ${line} finit par \`:\` et ouvre un bloc : ce qui la suit doit être décalé de quatre espaces.`,
  ],
  [
    /^IndentationError: unexpected indent/,
    () =>
      'Cette ligne est décalée vers la droite alors qu’aucun bloc ne s’ouvre : aligne-la sur la précédente.',
  ],
  [
    /^IndentationError: unindent does not match/,
    () => 'Cette ligne n’est alignée sur aucun des blocs ouverts au-dessus d’elle : compte ses espaces.',
  ],
  [
    /^TabError: /,
    () => 'L’indentation mêle des tabulations et des espaces : n’utilise que des espaces, quatre par niveau.',
  ],
  [
    /^SyntaxError: expected ':'/,
    () =>
      'Python attend `:` ici. Il en faut un à la fin d’une ligne `def`, `if`, `for` ou `while`, et juste après `else`.',
  ],
  [
    /^SyntaxError: '(.)' was never closed/,
    (opener) => `Le signe \`${opener}\` ouvert sur cette ligne n’est jamais refermé.`,
  ],
  [
    /^SyntaxError: unmatched '(.)'/,
    (closer) => `Ce \`${closer}\` ne referme rien : il est en trop, ou il lui manque son signe ouvrant.`,
  ],
  [
    /^SyntaxError: closing parenthesis '(.)' does not match opening parenthesis '(.)'/,
    (closer, opener) =>
      `\`${closer}\` ne peut pas refermer \`${opener}\` : ces signes vont par paires, et le dernier ouvert se referme en premier.`,
  ],
  [
    /^SyntaxError: unterminated triple-quoted/,
    () => 'Un texte ouvert par trois guillemets n’est jamais refermé par trois autres.',
  ],
  [
    /^SyntaxError: unterminated (?:f-)?string literal/,
    () =>
      'Un texte est ouvert et n’est pas refermé sur sa ligne. Vérifie son guillemet de fin ; s’il contient une apostrophe, entoure-le de `"`.',
  ],
  [
    /^SyntaxError: f-string: /,
    () =>
      'Dans une f-string, chaque `{` ouvre une expression que `}` referme. Pour écrire une vraie accolade, double-la : `{{` ou `}}`.',
  ],
  [
    /^SyntaxError: invalid syntax\. Perhaps you forgot a comma/,
    () => 'Deux valeurs se suivent sans rien entre elles : il manque une virgule ou un opérateur.',
  ],
  [
    /^SyntaxError: .*Maybe you meant '=='/,
    () => '`=` donne une valeur à une variable, ce qui est impossible ici. Pour comparer, écris `==`.',
  ],
  [
    /^SyntaxError: Missing parentheses in call to 'print'/,
    () => '`print` est une fonction : ce qu’elle affiche va entre parenthèses.',
  ],
  [
    /^SyntaxError: '(return|yield|await)' outside function/,
    (word) =>
      `Ce \`${word}\` est en dehors de toute fonction : décale-le pour qu’il soit dans le bloc du \`def\`.`,
  ],
  [
    /^SyntaxError: '(break|continue)' (?:outside|not properly in) loop/,
    (word) => `\`${word}\` ne s’emploie que dans une boucle. Pour quitter une fonction, utilise \`return\`.`,
  ],
  [
    /^SyntaxError: 'await' outside async function/,
    () => '`await` ne s’emploie que dans une fonction déclarée avec `async def`.',
  ],
  [
    /^SyntaxError: parameter without a default follows parameter with a default/,
    () => 'Les paramètres qui ont une valeur par défaut se placent après les autres.',
  ],
  [
    /^SyntaxError: positional argument follows keyword argument/,
    () => 'Dans un appel, les arguments nommés, comme `nom=valeur`, se placent après les autres.',
  ],
  [
    /^SyntaxError: expected 'except' or 'finally' block/,
    () => 'Un bloc `try` doit être suivi d’un `except` ou d’un `finally`, aligné sur lui.',
  ],
  [
    /^SyntaxError: invalid decimal literal/,
    () =>
      'Un nombre est collé à des lettres. Un nom ne commence pas par un chiffre, et une multiplication s’écrit avec `*`.',
  ],
  [
    /^SyntaxError: invalid syntax$/,
    () =>
      'Python ne comprend plus cette ligne à partir de l’endroit indiqué. Juste avant, cherche un signe oublié ou en trop, ou un mot-clé mal écrit.',
  ],
]
