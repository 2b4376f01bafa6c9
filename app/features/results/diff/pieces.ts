import type { Dictionary, List, Text, Value } from '../../../../runner/verdict/value'
import { codeSign, everyInvisible } from '../../../../runner/verdict/invisible'
import type { Mark } from './differences'
import type { Range } from './text-difference'

/** A stretch of a written value. `folded` stands for parts that are the same on both sides. */
export interface Piece {
  text: string
  role?: 'changed' | 'folded'
}

type Marks = Map<Value, Mark>

const lineWidth = 72
/** What is kept on each side of a change. */
const context = { characters: 60, items: 2 }
const unfoldedItems = 12

function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1)
}

function revealed(text: string): string {
  const blank = text.trim() === ''
  return escaped(text).replace(everyInvisible, (character, index: number, all: string) => {
    if (character !== ' ') return codeSign(character)
    return blank || index === 0 || index === all.length - 1 ? '·' : ' '
  })
}

function unchanged(text: string, before: boolean, after: boolean): Piece[] {
  const characters = Array.from(text)
  const [head, tail] = [before ? context.characters : 0, after ? context.characters : 0]
  if (characters.length <= 3 * context.characters) return [{ text: escaped(text) }]
  return [
    { text: escaped(characters.slice(0, head).join('')) },
    {
      text: `⋯ ${(characters.length - head - tail).toLocaleString('fr')} caractères identiques ⋯`,
      role: 'folded',
    },
    { text: escaped(characters.slice(characters.length - tail).join('')) },
  ]
}

function textPieces({ text, skipped, omitted }: Text, ranges: Range[]): Piece[] {
  const pieces: Piece[] = [{ text: skipped ? '…"' : '"' }]
  let done = 0
  for (const [start, end] of ranges) {
    pieces.push(...unchanged(text.slice(done, start), done > 0, true))
    pieces.push({ text: revealed(text.slice(start, end)), role: 'changed' })
    done = end
  }
  const rest = text.slice(done)
  pieces.push(...(done > 0 ? unchanged(rest, true, false) : [{ text: escaped(rest) }]))
  return [...pieces, { text: omitted ? '"…' : '"' }]
}

/** One part per item or entry, with long stretches of equal ones folded. */
function partsOf(value: List | Dictionary, marks: Marks, indent: string): Piece[][] {
  const members: Value[][] = value.kind === 'list' ? value.items.map((item) => [item]) : value.entries
  const changed = members.map((nodes) => nodes.some((node) => marks.has(node)))
  const folds = members.length > unfoldedItems && changed.includes(true)
  const kept = (index: number): boolean =>
    !folds || changed.slice(Math.max(0, index - context.items), index + context.items + 1).includes(true)
  const parts: Piece[][] = []
  let hidden = 0
  members.forEach((nodes, index) => {
    if (kept(index) || (hidden === 0 && (index === members.length - 1 || kept(index + 1)))) {
      const role = nodes.length > 1 && marks.get(nodes[0]!) === 'whole' ? 'changed' : undefined
      parts.push(
        nodes.flatMap((node, rank): Piece[] => [
          ...(rank ? [{ text: ': ', role } as Piece] : []),
          ...piecesOf(node, marks, indent),
        ]),
      )
      hidden = 0
      return
    }
    if (hidden++ > 0) parts.pop()
    parts.push([{ text: `⋯ ${hidden} identiques ⋯`, role: 'folded' }])
  })
  if (value.kind === 'list' && value.skipped) parts.unshift([{ text: `… ${value.skipped} avant` }])
  if (value.omitted) parts.push([{ text: `… ${value.omitted} de plus` }])
  return parts
}

function collectionPieces(value: List | Dictionary, marks: Marks, indent: string): Piece[] {
  const inner = `${indent}  `
  const parts = partsOf(value, marks, inner)
  const [open, close] = value.kind === 'list' ? value.brackets : '{}'
  const flat = parts.map((part) => part.map(({ text }) => text).join('')).join(', ')
  const fits = flat.length + indent.length + 4 <= lineWidth && !flat.includes('\n')
  const padding = open === '{' && parts.length > 0 ? ' ' : ''
  const role = marks.get(value) === 'type' ? 'changed' : undefined
  return [
    { text: `${value.label ? `${value.label} ` : ''}${open}`, role },
    ...parts.flatMap((part, index) => {
      const gap = fits ? (index ? ' ' : padding) : `\n${inner}`
      return [{ text: `${index ? ',' : ''}${gap}` }, ...part]
    }),
    { text: open === '(' && parts.length === 1 ? ',' : '' },
    { text: fits ? padding : `\n${indent}` },
    { text: close!, role },
  ]
}

function piecesOf(value: Value, marks: Marks, indent: string): Piece[] {
  const mark = marks.get(value)
  let pieces: Piece[]
  if (value.kind === 'atom') pieces = [{ text: value.text }]
  else if (value.kind !== 'string') pieces = collectionPieces(value, marks, indent)
  else if (mark === 'whole') pieces = [{ text: `"${revealed(value.text)}"${value.omitted ? '…' : ''}` }]
  else pieces = textPieces(value, Array.isArray(mark) ? mark : [])
  return mark === 'whole' ? pieces.map(({ text }) => ({ text, role: 'changed' })) : pieces
}

/** Writes a value as a debugger would, with what differs set apart. */
export function markedPieces(value: Value, marks: Marks): Piece[] {
  const merged: Piece[] = []
  for (const piece of piecesOf(value, marks, '')) {
    const last = merged.at(-1)
    if (last && last.role === piece.role) last.text += piece.text
    else if (piece.text) merged.push({ ...piece })
  }
  return merged
}
