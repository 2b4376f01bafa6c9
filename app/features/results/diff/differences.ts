import { diffArrays } from 'diff'
import type { Dictionary, List, Value } from '../../../../runner/verdict/value'
import { valueText } from '../../../../runner/verdict/value-text'
import { counted } from '../../../ui/french'
import {
  agree,
  isAtom,
  leftOver,
  lengthOf,
  leniencyOf,
  pairedEntries,
  sameType,
  type Leniency,
} from './equality'
import { changedRanges, textDifference, type Range } from './text-difference'

/** How a node differs: wholly, by its type alone, by some of its characters, or somewhere inside. */
export type Mark = 'whole' | 'type' | 'inside' | Range[]

export interface Differences {
  /** The nodes of both values that differ. */
  marks: Map<Value, Mark>
  /** Names the first difference, in French. Back-ticks surround code. */
  sentence?: string
}

interface Walk {
  leniency: Leniency
  marks: Map<Value, Mark>
  first?: { path: string; clause: string }
}

const quotedCharacters = 40

function quote(value: Value): string {
  const text = valueText(value).replace(/\n */g, ' ').replaceAll('`', 'ˋ')
  return `\`${text.length > quotedCharacters ? `${text.slice(0, quotedCharacters)}…` : text}\``
}

function described(value: Value): string {
  if (value.kind === 'string') return `le texte ${quote(value)}`
  if (value.kind === 'atom') return `${value.type === 'number' ? 'le nombre ' : ''}${quote(value)}`
  if (value.label) return `un objet de type \`${value.label}\``
  if (value.kind === 'list')
    return { '[]': 'une liste', '()': 'un tuple', '{}': 'un ensemble' }[value.brackets]
  return value.entries.some(([key]) => key.kind === 'string') ? 'un dictionnaire' : 'un objet'
}

function found(walk: Walk, path: string, clause: string, ...nodes: (Value | undefined)[]): void {
  walk.first ??= { path, clause }
  for (const node of nodes) if (node) walk.marks.set(node, 'whole')
}

function compareEntries(expected: Dictionary, received: Dictionary, path: string, walk: Walk): void {
  for (const [wanted, given] of pairedEntries(expected, received, walk.leniency)) {
    if (wanted && given) {
      const [key] = wanted
      const step = isAtom(key, 'other') && !/^[\d[]/.test(key.text) ? `.${key.text}` : `[${valueText(key)}]`
      compare(wanted[1], given[1], path + step, walk)
    } else if (wanted) found(walk, path, `il manque la clé ${quote(wanted[0])}`, ...wanted)
    else if (given) {
      const empty = isAtom(given[1], 'nothing')
        ? ` : valoir ${quote(given[1])}, ce n’est pas être absente`
        : ''
      found(walk, path, `la clé ${quote(given[0])} est en trop${empty}`, ...given)
    }
  }
}

function compareItems(expected: List, received: List, path: string, walk: Walk): void {
  const match = (a: Value, b: Value): boolean => agree(a, b, walk.leniency)
  const offset = expected.skipped ?? 0
  const [wanted, given] = [lengthOf(expected), lengthOf(received)]
  if (expected.omitted || received.omitted || offset !== (received.skipped ?? 0)) {
    // The ends are out of sight, so items can only be compared rank by rank.
    expected.items.forEach((item, index) => {
      const twin = received.items[index + offset - (received.skipped ?? 0)]
      if (twin && expected.brackets !== '{}') compare(item, twin, `${path}[${offset + index}]`, walk)
    })
    if (wanted !== given)
      found(walk, path, `il y a ${counted(given, 'élément')} au lieu de ${wanted.toLocaleString('fr')}`)
    return
  }
  const missing = leftOver(expected.items, received.items, match)
  if (expected.brackets === '{}') {
    for (const item of missing) found(walk, path, `il manque l’élément ${quote(item)}`, item)
    for (const item of leftOver(received.items, expected.items, (b, a) => match(a, b)))
      found(walk, path, `l’élément ${quote(item)} est en trop`, item)
    return
  }
  const reordered = wanted === given && missing.length === 0
  if (reordered) {
    const index = expected.items.findIndex((item, rank) => !match(item, received.items[rank]!))
    const place = `à l’indice ${offset + index}, il y a ${quote(received.items[index]!)} au lieu de ${quote(expected.items[index]!)}`
    found(walk, path, `les éléments sont les bons, mais pas dans le bon ordre : ${place}`)
  }

  let [left, right] = [0, 0]
  let [removed, added] = [0, 0]
  function settle(): void {
    for (let index = 0; index < Math.max(removed, added); index++) {
      const a = index < removed ? expected.items[left + index] : undefined
      const b = index < added ? received.items[right + index] : undefined
      if (a && b && !reordered) compare(a, b, `${path}[${offset + right + index}]`, walk)
      else if (a)
        found(walk, path, `il manque l’élément ${quote(a)} à l’indice ${offset + left + index}`, a, b)
      else if (b)
        found(walk, path, `l’élément ${quote(b)} est en trop, à l’indice ${offset + right + index}`, b)
    }
    left += removed
    right += added
    removed = added = 0
  }
  const changes = diffArrays(expected.items, received.items, { comparator: match })
  const displaced = changes.reduce((total, change) => total + (change.removed ? change.count : 0), 0)
  // Between lists of one length, an alignment is only worth showing when it explains more than the ranks do.
  if (
    wanted === given &&
    displaced >= expected.items.filter((item, rank) => !match(item, received.items[rank]!)).length
  ) {
    expected.items.forEach((item, rank) =>
      compare(item, received.items[rank]!, `${path}[${offset + rank}]`, walk),
    )
    return
  }
  for (const change of changes) {
    if (change.removed) removed += change.count
    else if (change.added) added += change.count
    else {
      settle()
      left += change.count
      right += change.count
    }
  }
  settle()
}

function compare(expected: Value, received: Value, path: string, walk: Walk): void {
  if (agree(expected, received, walk.leniency)) return
  if (expected.kind === 'string' && received.kind === 'string') {
    const [wanted, given] = changedRanges(expected, received)
    walk.marks.set(expected, wanted).set(received, given)
    walk.first ??= { path, clause: textDifference(expected, received) }
    return
  }
  const clause = `il y a ${described(received)} là où le test attend ${described(expected)}`
  if (
    !('items' in expected || 'entries' in expected) ||
    !('items' in received || 'entries' in received) ||
    expected.kind !== received.kind
  ) {
    return found(walk, path, clause, expected, received)
  }
  const mark = sameType(expected, received, walk.leniency) ? 'inside' : 'type'
  walk.marks.set(expected, mark).set(received, mark)
  if (mark === 'type') found(walk, path, clause)
  else if (expected.kind === 'list') compareItems(expected, received as List, path, walk)
  else compareEntries(expected, received as Dictionary, path, walk)
}

function nodesOf(value: Value): Value[] {
  if (value.kind === 'list') return [value, ...value.items.flatMap(nodesOf)]
  return value.kind === 'dictionary'
    ? [value, ...value.entries.flatMap(([, item]) => nodesOf(item))]
    : [value]
}

/** Why two values that look the same are not. */
function unseenCause(expected: Value, received: Value, matcher = ''): string | undefined {
  const nodes = [...nodesOf(expected), ...nodesOf(received)]
  if (nodes.some((node) => isAtom(node, 'cut') || 'omitted' in node || 'skipped' in node)) {
    return 'Ces valeurs sont trop grandes pour être montrées en entier, et la différence n’est pas dans ce qui est affiché.'
  }
  const [first, second] = nodesOf(expected).filter((node) => isAtom(node, 'matcher'))
  if (second) return 'Une des valeurs reçues ne remplit pas le critère écrit à sa place.'
  if (first) return `La valeur reçue ne remplit pas le critère ${quote(first)}.`
  if (matcher !== 'toBe' || expected.kind === 'string') return undefined
  return 'Les deux valeurs se ressemblent, mais le test attend l’objet lui-même, et non une copie.'
}

export function differencesOf(expected: Value, received: Value, matcher?: string): Differences {
  const walk: Walk = { leniency: leniencyOf(matcher), marks: new Map() }
  compare(expected, received, '', walk)
  if (!walk.first) return { marks: walk.marks, sentence: unseenCause(expected, received, matcher) }
  const { path, clause } = walk.first
  const place = path.replace(/^\./, '').replaceAll('`', 'ˋ')
  const sentence = place ? `Dans \`${place}\`, ${clause}.` : `${clause[0]!.toUpperCase()}${clause.slice(1)}.`
  return { marks: walk.marks, sentence }
}
