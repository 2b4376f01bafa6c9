import { diffWordsWithSpace } from 'diff'
import type { Text } from '../../../../runner/verdict/value'
import { invisible } from '../../../../runner/verdict/invisible'
import { characterName } from '../../feedback/characters'
import { counted } from '../../../ui/french'

export type Range = [start: number, end: number]

/** Past this many changed words, two texts have too little in common for a finer difference to help. */
const maxEditLength = 60
const quotedCharacters = 30

/** The lengths of what two texts share at their start and at their end, in whole characters. */
function sharedEnds(a: string, b: string): [head: number, tail: number] {
  const [x, y] = [Array.from(a), Array.from(b)]
  const shortest = Math.min(x.length, y.length)
  let head = 0
  while (head < shortest && x[head] === y[head]) head++
  let tail = 0
  while (tail < shortest - head && x.at(-1 - tail) === y.at(-1 - tail)) tail++
  return [x.slice(0, head).join('').length, x.slice(x.length - tail).join('').length]
}

/** What can be compared: a text that was cut does not end where the other does. */
function comparable(text: Text, other: Text): string {
  return other.omitted ? text.text.slice(0, other.text.length) : text.text
}

/** The parts of each text that the other lacks. */
export function changedRanges(expected: Text, received: Text): [expected: Range[], received: Range[]] {
  const [a, b] = [comparable(expected, received), comparable(received, expected)]
  const changes = diffWordsWithSpace(a, b, { maxEditLength }) ?? [
    { value: a, removed: true, added: false },
    { value: b, removed: false, added: true },
  ]
  const ranges: [Range[], Range[]] = [[], []]
  const offsets = [0, 0]
  let pending = ['', '']
  for (const { value, added, removed } of [...changes, { value: '', added: false, removed: false }]) {
    if (added || removed) {
      pending[Number(added)] += value
      continue
    }
    const [head, tail] = sharedEnds(pending[0]!, pending[1]!)
    pending.forEach(({ length }, side) => {
      const start = offsets[side]!
      if (length > head + tail) ranges[side]!.push([start + head, start + length - tail])
      offsets[side] = start + length + value.length
    })
    pending = ['', '']
  }
  return ranges
}

function fragment(text: string): string {
  const [first = '', ...rest] = text
  if (rest.length === 0) return characterName(first)
  if (/^ +$/.test(text)) return counted(text.length, 'espace')
  if (/^\n+$/.test(text)) return counted(text.length, 'saut de ligne', 'sauts de ligne')
  if (invisible.test(first) && !/[ \n]/.test(first)) return characterName(first)
  const start = [first, ...rest].slice(0, quotedCharacters).join('')
  return `\`${JSON.stringify(start).replaceAll('`', 'ˋ')}${start === text ? '' : '…'}\``
}

/** The first difference between two texts, as a clause. */
export function textDifference(expected: Text, received: Text): string {
  const [a, b] = [comparable(expected, received), comparable(received, expected)]
  if (a === b)
    return `le texte est trop ${(expected.omitted ?? 0) + expected.text.length > (received.omitted ?? 0) + received.text.length ? 'court' : 'long'}`
  if (b === '') return 'le texte est vide'
  if (a === '') return 'le texte devrait être vide'
  if (a.normalize() === b.normalize()) {
    return 'les accents ne sont pas codés de la même façon : une lettre accentuée d’un côté, une lettre puis son accent de l’autre'
  }
  const [head, tail] = sharedEnds(a, b)
  const [wanted, found] = [a, b].map((text) => text.slice(head, text.length - tail)) as [string, string]
  const rank = (expected.skipped ?? 0) + Array.from(a.slice(0, head)).length + 1
  const atEnd = tail === 0 && !expected.omitted && !received.omitted
  const inside = rank === 1 ? 'au début du texte' : `au caractère ${rank}`
  if (!wanted) return `il y a ${fragment(found)} en trop ${atEnd ? 'à la fin du texte' : inside}`
  if (!found) return `il manque ${fragment(wanted)} ${atEnd ? 'à la fin du texte' : inside}`
  const [[x = ''], [y = '']] = [wanted, found]
  const whole = !invisible.test(x) && !invisible.test(y) && wanted.length > 1 && found.length > 1
  const place = rank === 1 && atEnd && whole ? '' : `${inside}, `
  const clause = `${place}il y a ${fragment(whole ? found : y)} là où le test attend ${fragment(whole ? wanted : x)}`
  return a.toLowerCase() === b.toLowerCase() ? `seules les majuscules diffèrent : ${clause}` : clause
}
