import type { Explanation } from '../feedback-language'

const typeNames = new Map(
  Object.entries({
    str: 'un texte',
    int: 'un entier',
    float: 'un nombre à virgule',
    bool: 'un booléen',
    list: 'une liste',
    dict: 'un dictionnaire',
    tuple: 'un tuple',
    set: 'un ensemble',
    function: 'une fonction',
    builtin_function_or_method: 'une fonction',
    generator: 'un générateur',
    NoneType: '`None`',
  }),
)

const fromTypeScript: Record<string, string> = {
  true: 'True',
  false: 'False',
  null: 'None',
  undefined: 'None',
  console: 'print(…)',
  push: 'append(…)',
  length: 'len(valeur)',
  includes: 'élément in valeur',
}

const noneCause =
  'On obtient `None` d’une fonction sans `return`, de `get` sur une clé absente, ou d’une méthode qui modifie sur place, comme `sort` et `append`.'

function a(type: string): string {
  return typeNames.get(type) ?? `un objet \`${type}\``
}

function suggestion(name: string): string {
  return name ? ` Voulais-tu écrire \`${name}\` ?` : ''
}

export const runTimeErrors: Explanation[] = [
  [
    /^NameError: name '(true|false|null|undefined|console)' is not defined/,
    (name) => `\`${name}\` n’existe pas en Python : on écrit \`${fromTypeScript[name]}\`.`,
  ],
  [
    /^NameError: .* you forget to import '(\w+)'/,
    (name) =>
      `Le nom \`${name}\` n’existe pas ici. S’il s’agit du module, ajoute \`import ${name}\` en haut du fichier.`,
  ],
  [
    /^NameError: name '(.+?)' is not defined(?:\. Did you mean: '(.+?)')?/,
    (name, near) =>
      `Le nom \`${name}\` n’existe pas à cet endroit : il est mal écrit, ou n’a pas encore reçu de valeur.${suggestion(near) || ' Si c’est un texte ou une clé, mets-le entre guillemets.'}`,
  ],
  [
    /^UnboundLocalError: cannot access local variable '(.+?)'/,
    (name) =>
      `\`${name}\` est lu avant d’avoir reçu une valeur dans cette fonction. Dès qu’une fonction affecte une variable, celle-ci lui est locale : donne-lui d’abord une valeur de départ.`,
  ],
  [
    /^AttributeError: 'NoneType' object has no attribute '(.+?)'/,
    (name) => `Le code cherche \`${name}\` sur une valeur qui vaut \`None\`. ${noneCause}`,
  ],
  [
    /^TypeError: (?:'NoneType' object is not (?:subscriptable|iterable)|object of type 'NoneType' has no len|cannot unpack non-iterable NoneType|argument of type 'NoneType')/,
    () => `Le code se sert de \`None\` comme d’une collection. ${noneCause}`,
  ],
  [
    /^AttributeError: '(list|str)' object has no attribute '(push|length|includes)'/,
    (type, name) =>
      `En Python, ${a(type)} n’a pas de \`${name}\` : on écrit \`${type === 'str' && name === 'push' ? 'texte += suite' : fromTypeScript[name]}\`.`,
  ],
  [
    /^AttributeError: 'dict' object has no attribute '(.+?)'(?:\. Did you mean:? '\.?(.+?)')?/,
    (name, near) =>
      `Un dictionnaire n’a pas d’attribut \`${name}\`. Une clé se lit entre crochets : \`valeur["${name}"]\`.${suggestion(near)}`,
  ],
  [
    /^AttributeError: '(\w+)' object has no attribute '(.+?)'(?:\. Did you mean:? '\.?(.+?)')?/,
    (type, name, near) =>
      `Cette valeur est ${a(type)}, qui n’a ni attribut ni méthode \`${name}\`.${suggestion(near)}`,
  ],
  [
    /^(?:AttributeError: module|ImportError: cannot import name) /,
    () => 'Le module existe, mais ne contient pas ce nom : vérifie son orthographe.',
  ],
  [
    /^KeyError: (.+)/,
    (key) =>
      `La clé \`${key}\` est absente. Vérifie son orthographe ; si elle peut manquer, teste-la d’abord avec \`in\`.`,
  ],
  [
    /^IndexError: pop from (?:an )?empty/,
    () => '`pop` ne peut rien retirer d’une liste vide : vérifie d’abord qu’elle contient quelque chose.',
  ],
  [
    /^IndexError: list assignment index out of range/,
    () => 'Cette case n’existe pas encore dans la liste. Pour ajouter un élément à la fin, utilise `append`.',
  ],
  [
    /^IndexError: \w+ index out of range/,
    () =>
      'Cet indice n’existe pas. Les indices vont de `0` à `len(valeur) - 1`, et une valeur vide n’en a aucun.',
  ],
  [
    /^ZeroDivisionError: /,
    () => 'Le code divise par zéro. Traite ce cas à part : il vient souvent d’une liste vide.',
  ],
  [
    /^TypeError: can only concatenate (\w+) \(not "(\w+)"\)/,
    (left, right) =>
      `\`+\` ne peut pas coller ${a(right)} à ${a(left)}. ${left === 'str' ? 'Convertis la valeur avec `str(…)`, ou utilise une f-string.' : 'Les deux côtés doivent être du même type.'}`,
  ],
  [
    /^TypeError: unsupported operand type\(s\) for (.+?): '(\w+)' and '(\w+)'/,
    (sign, left, right) =>
      `L’opération \`${sign}\` n’existe pas entre ${a(left)} et ${a(right)} : vérifie d’où vient chaque valeur.`,
  ],
  [
    /^TypeError: '(.+?)' not supported between instances of '(\w+)' and '(\w+)'/,
    (sign, left, right) =>
      `\`${sign}\` ne sait pas comparer ${a(left)} et ${a(right)}. Convertis l’une des valeurs ; pour un tri, dis quoi comparer avec \`key=\`.`,
  ],
  [
    /^TypeError: '(\w+)' object is not callable/,
    (type) =>
      `Le code appelle ${a(type)} comme une fonction. Les parenthèses sont en trop, ou une variable a pris le nom d’une fonction.`,
  ],
  [
    /^TypeError: '(\w+)' object is not subscriptable/,
    (type) =>
      `Les crochets ne s’appliquent pas à ${a(type)}.${type.includes('function') ? ' Pour l’appeler, utilise des parenthèses.' : ''}`,
  ],
  [
    /^TypeError: '(\w+)' object is not iterable/,
    (type) =>
      `On ne peut pas parcourir ${a(type)}.${type === 'int' ? ' Pour compter, utilise `range(n)`.' : ''}`,
  ],
  [/^TypeError: object of type '(\w+)' has no len/, (type) => `\`len\` ne s’applique pas à ${a(type)}.`],
  [
    /^TypeError: '(\w+)' object does not support item assignment/,
    (type) => `On ne peut pas modifier ${a(type)} sur place : construis une nouvelle valeur.`,
  ],
  [
    /^TypeError: (list|tuple|string) indices must be integers(?: or slices)?, not '?(\w+)/,
    (type, index) =>
      `Cette valeur est ${a(type.replace('string', 'str'))}, dont l’indice doit être un entier, et non ${a(index)}.${index === 'float' ? ' La division entière s’écrit `//`.' : ''}`,
  ],
  [
    /^TypeError: '(\w+)' object cannot be interpreted as an integer/,
    (type) =>
      `Il faut ici un entier, et non ${a(type)}.${type === 'float' ? ' La division entière s’écrit `//`.' : ''}`,
  ],
  [
    /^TypeError: .*unhashable type: '(\w+)'/,
    (type) =>
      `Une clé de dictionnaire ou un élément d’ensemble ne peut pas être ${a(type)} : utilise un texte, un nombre ou un tuple.`,
  ],
  [
    /^TypeError: (\S+)\(\) missing \d+ required .*arguments?: (.+)/,
    (name, missing) =>
      `\`${name}\` est appelé sans valeur pour \`${missing.replaceAll("'", '').replace(/,? and /, ', ')}\` : compare l’appel à la ligne du \`def\`.`,
  ],
  [
    /^TypeError: (\S+)\(\) takes .* but \d+ (?:was|were) given/,
    (name) =>
      `\`${name}\` reçoit plus d’arguments que son \`def\` n’a de paramètres.${name.includes('.') && !name.includes('<') ? ' Le premier paramètre d’une méthode est `self`.' : ''}`,
  ],
  [
    /^TypeError: (\S+)\(\) got an unexpected keyword argument '(.+?)'/,
    (name, key) => `\`${name}\` n’a pas de paramètre nommé \`${key}\`.`,
  ],
  [
    /^TypeError: (\w+)\(\) argument(?: '?\w+'?)? must be str, not (\w+)/,
    (name, type) =>
      `\`${name}\` attend un texte, et a reçu ${a(type)} : convertis la valeur avec \`str(…)\`.`,
  ],
  [
    /^TypeError: sequence item \d+: expected str instance, (\w+) found/,
    (type) =>
      `\`join\` ne colle que des textes, et a trouvé ${a(type)} : convertis chaque élément avec \`str(…)\`.`,
  ],
  [
    /^TypeError: Object of type (\w+) is not JSON serializable/,
    (type) =>
      `JSON ne sait pas écrire ${a(type)} : il ne connaît que les textes, les nombres, les booléens, \`None\`, les listes et les dictionnaires.`,
  ],
  [
    /^ValueError: (?:invalid literal for int\(\) with base 10|could not convert string to float): (.+)/,
    (text) =>
      `Le texte \`${text}\` ne se lit pas comme un nombre de ce type. Les décimales suivent un point, et \`int\` n’en accepte pas.`,
  ],
  [
    /^ValueError: (too many|not enough) values to unpack/,
    (count) =>
      `Il y a ${count === 'too many' ? 'plus' : 'moins'} de valeurs que de noms pour les recevoir. Pour parcourir les clés et les valeurs d’un dictionnaire, utilise \`items()\`.`,
  ],
  [
    /^ValueError: (max|min)\(\) iterable argument is empty/,
    (name) => `\`${name}\` a reçu une collection vide : traite ce cas à part, ou ajoute \`default=\`.`,
  ],
  [
    /^ValueError: (?:.* not in list|substring not found)/,
    () => 'L’élément cherché est absent : teste d’abord sa présence avec `in`.',
  ],
  [
    /^RuntimeError: (?:dictionary|Set) changed size during iteration/,
    () =>
      'Le code ajoute ou retire des éléments à la collection qu’il parcourt : parcours une copie, avec `list(…)`.',
  ],
  [
    /^json\.decoder\.JSONDecodeError: /,
    () =>
      '`json.loads` a reçu autre chose que du JSON valide. Affiche ce que tu lui donnes : rien ne doit l’entourer, et ses clés vont entre guillemets doubles.',
  ],
  [
    /^re\.PatternError: /,
    () =>
      'Cette expression régulière est mal formée. Pour chercher un signe spécial, comme `(`, `[` ou `*`, fais-le précéder de `\\`, ou passe par `re.escape`.',
  ],
  [
    /^FileNotFoundError: /,
    () =>
      'Ce fichier n’existe pas : ton code ne voit que les fichiers de l’exercice, pas ceux de ton ordinateur.',
  ],
  [
    /^StopIteration/,
    () => '`next` n’a plus rien à donner. Son second argument est la valeur à renvoyer dans ce cas.',
  ],
]
