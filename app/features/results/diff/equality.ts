import type { Atom, Dictionary, List, Value } from '../../../../runner/verdict/value'
import { valueText } from '../../../../runner/verdict/value-text'

/** What the test's way of comparing lets pass. None of that is shown as a difference. */
export interface Leniency {
  /** A key that holds `undefined` counts as absent, and an instance as a plain object. */
  undefinedKeys?: boolean
  extraKeys?: boolean
  /** `1`, `1.0` and `True` are one number, and a subclass of a collection is that collection. */
  byValue?: boolean
}

export function leniencyOf(matcher = ''): Leniency {
  if (matcher === '==') return { byValue: true }
  if (matcher === 'toMatchObject') return { extraKeys: true }
  return /^toEqual$|CalledWith$|^toHaveProperty$/.test(matcher) ? { undefinedKeys: true } : {}
}

export function isAtom<Type extends Atom['type']>(
  value: Value,
  ...types: Type[]
): value is Atom & { type: Type } {
  return value.kind === 'atom' && types.some((type) => type === value.type)
}

const anyOf: Record<string, (value: Value) => boolean> = {
  'Any<Number>': (value) => isAtom(value, 'number'),
  'Any<String>': (value) => value.kind === 'string',
  'Any<Boolean>': (value) => isAtom(value, 'boolean'),
  'Any<Function>': (value) => isAtom(value, 'function'),
  Anything: (value) => !isAtom(value, 'nothing'),
}

/** True only when the matcher's text proves it: the matcher itself stayed in the sandbox. */
function refuses({ text }: Atom, value: Value): boolean {
  if (Object.hasOwn(anyOf, text)) return !anyOf[text]!(value)
  const [, centre, tolerance] = /^(\S+) ± (\S+)$/.exec(text) ?? []
  const [, target, digits] = /^NumberCloseTo (\S+) \((\d+) digits?\)$/.exec(text) ?? []
  if (!centre && !target) return false
  if (!isAtom(value, 'number')) return value.kind !== 'atom' || value.type === 'nothing'
  // The tolerance is printed rounded.
  const limit = centre ? Number(tolerance) * 1.1 : 10 ** -Number(digits) / 2
  return Math.abs(Number(value.text) - Number(centre ?? target)) > limit
}

function asNumber({ text }: Atom): string {
  return text.replace('True', '1').replace('False', '0').replace(/\.0$/, '').replace(/^-0$/, '0')
}

function keyText(key: Value, { byValue }: Leniency): string {
  return byValue && isAtom(key, 'number', 'boolean') ? asNumber(key) : valueText(key)
}

export function sameType(a: List | Dictionary, b: List | Dictionary, leniency: Leniency): boolean {
  if (a.kind === 'list' && b.kind === 'list') {
    return (
      a.brackets === b.brackets && (a.label === b.label || Boolean(leniency.byValue && a.brackets !== '[]'))
    )
  }
  if (a.kind === 'list' || b.kind === 'list') return false
  if (a.label === b.label) return true
  const isInstance = ({ entries }: Dictionary): boolean => entries.some(([key]) => isAtom(key, 'other'))
  if (leniency.byValue) return !isInstance(a) && !isInstance(b)
  return Boolean(leniency.undefinedKeys ?? leniency.extraKeys) && a.label !== 'Map' && b.label !== 'Map'
}

export function lengthOf({ items, skipped = 0, omitted = 0 }: List): number {
  return skipped + items.length + omitted
}

type Entry = Dictionary['entries'][number]

/** Entries by key. One that is alone comes only when it is certain to be missing from the other side. */
export function pairedEntries(
  expected: Dictionary,
  received: Dictionary,
  leniency: Leniency,
): [expected?: Entry, received?: Entry][] {
  const unpaired = new Map(received.entries.map((entry) => [keyText(entry[0], leniency), entry]))
  const counts = ([, value]: Entry): boolean =>
    !(leniency.undefinedKeys && isAtom(value, 'nothing') && value.text === 'undefined')
  const pairs: [Entry?, Entry?][] = []
  for (const entry of expected.entries) {
    const key = keyText(entry[0], leniency)
    const twin = unpaired.get(key)
    unpaired.delete(key)
    if (twin || (!received.omitted && counts(entry))) pairs.push([entry, twin])
  }
  if (leniency.extraKeys || expected.omitted) return pairs
  return [
    ...pairs,
    ...[...unpaired.values()].filter(counts).map((entry): [Entry?, Entry?] => [undefined, entry]),
  ]
}

/** The items of `items` that `others` lacks, whatever the order. */
export function leftOver(
  items: Value[],
  others: Value[],
  match: (item: Value, other: Value) => boolean,
): Value[] {
  const free = [...others]
  return items.filter((item) => {
    const index = free.findIndex((other) => match(item, other))
    if (index >= 0) free.splice(index, 1)
    return index < 0
  })
}

function sameItems(expected: List, received: List, leniency: Leniency): boolean {
  if (lengthOf(expected) !== lengthOf(received)) return false
  if (expected.brackets === '{}') {
    if (expected.omitted ?? received.omitted) return true
    return leftOver(expected.items, received.items, (a, b) => agree(a, b, leniency)).length === 0
  }
  const shift = (expected.skipped ?? 0) - (received.skipped ?? 0)
  return expected.items.every((item, index) => {
    const twin = received.items[index + shift]
    return !twin || agree(item, twin, leniency)
  })
}

/** False only for a difference that is certain: what was cut, or is up to a matcher, agrees with anything. */
export function agree(expected: Value, received: Value, leniency: Leniency): boolean {
  if (isAtom(expected, 'cut') || isAtom(received, 'cut', 'matcher')) return true
  if (expected.kind === 'atom') {
    if (expected.type === 'matcher') return !refuses(expected, received)
    if (received.kind !== 'atom') return false
    if (leniency.byValue && isAtom(expected, 'number', 'boolean') && isAtom(received, 'number', 'boolean')) {
      return asNumber(expected) === asNumber(received)
    }
    return expected.text === received.text || received.text === '[Getter]'
  }
  if (received.kind === 'atom') return received.text === '[Getter]'
  if (expected.kind === 'string' || received.kind === 'string') {
    if (expected.kind !== 'string' || received.kind !== 'string') return false
    const size = ({ text, skipped = 0, omitted = 0 }: typeof expected): number =>
      skipped + text.length + omitted
    if (!expected.omitted && !received.omitted) return expected.text === received.text
    const shared = Math.min(expected.text.length, received.text.length)
    return size(expected) === size(received) && expected.text.startsWith(received.text.slice(0, shared))
  }
  if (!sameType(expected, received, leniency)) return false
  if (expected.kind === 'list') return sameItems(expected, received as List, leniency)
  return pairedEntries(expected, received as Dictionary, leniency).every(
    ([a, b]) => a && b && agree(a[1], b[1], leniency),
  )
}
