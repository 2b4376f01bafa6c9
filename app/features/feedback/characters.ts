import { codePointOf, invisible } from '../../../runner/verdict/invisible'

const invisibleNames: Record<string, string> = {
  ' ': 'une espace',
  '\t': 'une tabulation',
  '\n': 'un saut de ligne',
  '\r': 'un retour chariot',
  '\u00A0': 'une espace insécable',
  '\u202F': 'une espace fine insécable',
  '\u2009': 'une espace fine',
  '\u200B': 'une espace de largeur nulle',
  '\u00AD': 'un trait d’union conditionnel',
  '\uFEFF': 'une marque d’ordre des octets',
}

const lookalikeNames: Record<string, string> = {
  "'": 'une apostrophe droite',
  '’': 'une apostrophe courbe',
  '‘': 'une apostrophe courbe ouvrante',
  '"': 'un guillemet droit',
  '“': 'un guillemet courbe',
  '”': 'un guillemet courbe',
  '„': 'un guillemet courbe',
  '«': 'un guillemet français',
  '»': 'un guillemet français',
  '-': 'un trait d’union',
  '−': 'un signe moins typographique',
  '–': 'un tiret demi-cadratin',
  '—': 'un tiret cadratin',
  '…': 'un caractère points de suspension',
}

/** With its article, in French. Back-ticks surround code. */
export function characterName(character: string): string {
  if (invisible.test(character)) {
    const unnamed = /\p{Zs}/u.test(character) ? 'une espace spéciale' : 'un caractère invisible'
    const name = invisibleNames[character] ?? unnamed
    return /[ \t\n\r]/.test(character) ? name : `${name} (${codePointOf(character)})`
  }
  if (character === '`') return 'un accent grave'
  return `${lookalikeNames[character] ?? 'le caractère'} \`${character}\``
}
