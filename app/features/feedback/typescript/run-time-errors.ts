import type { Explanation } from '../feedback-language'

const fromPython: Record<string, string> = {
  True: 'true',
  False: 'false',
  None: 'null',
  print: 'console.log(…)',
  len: 'valeur.length',
  str: 'String(…)',
}

function causeOf(nothing: string): string {
  return nothing === 'null'
    ? 'Teste ce cas avant de t’en servir.'
    : 'On obtient `undefined` avec une clé absente, un indice hors de la liste, une fonction sans `return` ou un résultat lu sans `await`.'
}

function unreadable(key: string, nothing: string): string {
  return `Le code lit \`${key}\` sur une valeur qui vaut \`${nothing}\`. ${causeOf(nothing)}`
}

/** Each pattern has V8's wording, then Firefox's where it differs. */
export const runTimeErrors: Explanation[] = [
  [
    /^ReferenceError: (True|False|None|print|len|str) is not defined/,
    (name) => `\`${name}\` est du Python. En TypeScript, on écrit \`${fromPython[name]}\`.`,
  ],
  [
    /^ReferenceError: (document|window|localStorage|process) is not defined/,
    (name) =>
      `\`${name}\` n’existe pas ici : ton code tourne à l’écart, sans page ni système. Les données arrivent par les paramètres de ta fonction.`,
  ],
  [
    /^ReferenceError: input is not defined/,
    () =>
      '`input` n’est pas déclaré. Rien ne se lit au clavier pendant les tests : les données arrivent par les paramètres de ta fonction.',
  ],
  [
    /^ReferenceError: (?:(\S+) is not defined|assignment to undeclared variable (\S+))/,
    (name, assigned) =>
      `Le nom \`${name || assigned}\` n’existe pas à cet endroit. Vérifie son orthographe, et qu’il est déclaré avec \`const\` ou \`let\` dans ce bloc ou autour de lui. Si c’est un texte, mets-le entre guillemets.`,
  ],
  [
    /^ReferenceError: (?:Cannot access|can't access lexical declaration) '(.+)' before initialization/,
    (name) => `\`${name}\` est utilisé avant d’avoir reçu sa valeur : place sa déclaration plus haut.`,
  ],
  [
    /^ReferenceError: [Mm]ust call super constructor/,
    () =>
      'Dans une classe qui en étend une autre, le constructeur doit appeler `super(…)` avant de se servir de `this`.',
  ],
  [
    /^TypeError: (?:Assignment to constant variable|invalid assignment to const)/,
    () => 'Une variable déclarée avec `const` ne peut pas changer de valeur : déclare-la avec `let`.',
  ],
  [
    /^TypeError: (?:(?:undefined|object null) is not iterable|can't access property Symbol\.iterator)/,
    () => 'Le code parcourt ou déstructure une valeur qui vaut `undefined` ou `null`, et non une liste.',
  ],
  [
    /^TypeError: Cannot read properties of (undefined|null) \(reading '(.*)'\)/,
    (nothing, key) => unreadable(key, nothing),
  ],
  [
    /^TypeError: Cannot set properties of (undefined|null) \(setting '(.*)'\)/,
    (nothing, key) =>
      `Le code écrit dans \`${key}\` sur une valeur qui vaut \`${nothing}\` : crée d’abord l’objet ou la liste.`,
  ],
  [/^TypeError: Cannot destructure property '(.+?)' of .* as it is (undefined|null)/, unreadable],
  [
    /^TypeError: can't access property "?(.*?)"?(?:, .* is| of) (undefined|null)$/,
    (key, nothing) =>
      `Le code accède à \`${key}\` sur une valeur qui vaut \`${nothing}\`. ${causeOf(nothing)}`,
  ],
  [
    /^TypeError: (\S+) is (undefined|null)$/,
    (value, nothing) =>
      `\`${value}\` vaut \`${nothing}\`, et le code s’en sert comme d’un objet. ${causeOf(nothing)}`,
  ],
  [
    /^TypeError: (?:Cannot convert undefined or null|can't convert (?:undefined|null)) to object/,
    () => 'Une fonction comme `Object.keys` attend un objet, et a reçu `undefined` ou `null`.',
  ],
  [
    /^TypeError: .* is not a function or its return value is not (?:async )?iterable/,
    () => 'Ce que le code appelle n’est pas une fonction, ou bien ce qu’elle renvoie ne se parcourt pas.',
  ],
  [
    /^TypeError: .*\.(append|include|contains|len|size|length|upper|lower|strip) is not a function/,
    (name) =>
      `Cette valeur n’a pas de méthode \`${name}\`. Sur les listes et les textes, on écrit ${{ append: '`push(…)`', upper: '`toUpperCase()`', lower: '`toLowerCase()`', strip: '`trim()`', include: '`includes(…)`', contains: '`includes(…)`' }[name] ?? '`length`, sans parenthèses'}.`,
  ],
  [
    /^TypeError: (.+) is not a function/,
    (name) =>
      `\`${name}\` est appelé comme une fonction, mais n’en est pas une. Vérifie son orthographe et le type de la valeur.`,
  ],
  [
    /^TypeError: (.+) is not a constructor/,
    (name) => `\`${name}\` n’est pas une classe : \`new\` ne s’y applique pas.`,
  ],
  [
    /^TypeError: (?:Class constructor .* cannot be invoked without 'new'|class constructors must be invoked with 'new'|Constructor \w+ requires 'new'|\w+ constructor: 'new' is required|calling a builtin \w+ constructor without new)/,
    () => 'Pour créer un objet à partir d’une classe, écris `new` devant son nom.',
  ],
  [
    /^TypeError: .* is not (?:async )?iterable/,
    () =>
      'Cette valeur ne se parcourt pas comme une liste. Pour un objet, passe par `Object.entries(objet)` ; pour une promesse, par `await`.',
  ],
  [
    /^TypeError: [Rr]educe of empty array with no initial value/,
    () =>
      '`reduce` ne sait pas par quoi commencer sur une liste vide : donne-lui une valeur de départ en second argument.',
  ],
  [
    /^TypeError: (?:Cannot assign to read only property '\d+' of string|Cannot create property '.*' on (?:string|number|boolean)|can't assign to property .* on .*: not an object)/,
    () => 'Un texte ou un nombre ne se modifie pas sur place : construis une nouvelle valeur.',
  ],
  [
    /^TypeError: (?:Cannot assign to read only property|Cannot add property .* not extensible|Cannot delete property|.* is read-only|can't define (?:array index )?property|property .* is non-configurable)/,
    () => 'Cette valeur est en lecture seule : construis-en une nouvelle au lieu de la modifier.',
  ],
  [
    /^TypeError: (?:Cannot use 'in' operator|cannot use 'in' operator|right-hand side of 'in' should be an object)/,
    () => '`in` cherche une clé dans un objet. Pour chercher dans un texte ou une liste, utilise `includes`.',
  ],
  [
    /^TypeError: (?:Converting circular structure to JSON|cyclic object value)/,
    () => 'Cet objet se contient lui-même, directement ou non : `JSON.stringify` ne peut pas l’écrire.',
  ],
  [
    /^TypeError: (?:Cannot mix BigInt|can't convert BigInt to number)/,
    () =>
      'Un `bigint` et un `number` ne se mélangent pas dans un calcul : convertis l’un des deux avec `BigInt(…)` ou `Number(…)`.',
  ],
  [
    /^TypeError: .*(?:called with a non-global RegExp|must be called with a global RegExp)/,
    () =>
      '`replaceAll` et `matchAll` veulent une expression régulière globale : ajoute `g` après sa dernière barre.',
  ],
  [
    /^TypeError: fetch failed: the sandbox/,
    () =>
      'Ton code n’a pas accès au réseau : tout ce qu’il lui faut vient des paramètres et des fichiers de l’exercice.',
  ],
  [
    /^SyntaxError: (?:Unexpected end of JSON input|JSON\.parse: unexpected end of data)/,
    () => '`JSON.parse` a reçu un texte vide ou inachevé.',
  ],
  [
    /^SyntaxError: (?:JSON\.parse: |[^]*(?:is not valid JSON|JSON at position))/,
    () =>
      '`JSON.parse` a reçu autre chose que du JSON valide. Affiche ce que tu lui donnes : ce doit être un texte, sans rien autour, aux clés entre guillemets doubles.',
  ],
  [
    /^SyntaxError: (?:Invalid regular expression|unterminated (?:parenthetical|character class)|nothing to repeat|unmatched \) in regular)/,
    () =>
      'Le texte donné à `RegExp` n’est pas une expression régulière valide. Un signe spécial, comme `(`, `[` ou `*`, doit y être précédé de `\\`.',
  ],
  [
    /^RangeError: [Ii]nvalid array length/,
    () => 'La longueur d’une liste doit être un entier positif ou nul, et de taille raisonnable.',
  ],
  [
    /^RangeError: (?:Invalid count value|repeat count must be)/,
    () => '`repeat` attend un nombre fini, positif ou nul.',
  ],
  [
    /^RangeError: (?:Invalid time value|invalid date)/,
    () => 'Cette date est invalide : vérifie ce que tu as donné à `new Date(…)`.',
  ],
  [
    /^DataCloneError: /,
    () =>
      '`structuredClone` ne sait pas copier cette valeur, par exemple parce qu’elle contient une fonction. Copie-la toi-même, avec `{ ...objet }`.',
  ],
]
