import type { Position } from '../../../../runner/verdict/problem'

export interface TextEdit {
  from: number
  to: number
  text: string
  /** By default, the cursor follows the new text. */
  selection?: [number, number]
}

function lineStart(text: string, offset: number): number {
  return text.slice(0, offset).lastIndexOf('\n') + 1
}

export function offsetOf(text: string, { line, column = 1 }: Position): number {
  return text.split('\n', line - 1).reduce((offset, { length }) => offset + length + 1, column - 1)
}

/** A new line as deep as the one before it, or one step deeper when that one opens a block. */
export function lineBreakAt(text: string, offset: number, indent: string): string {
  const line = text.slice(lineStart(text, offset), offset)
  return `\n${/^[ \t]*/.exec(line)?.[0]}${/[{[(:]$/.test(line.trimEnd()) ? indent : ''}`
}

/** Moves the selected lines one step in, or out. Nothing when they cannot move. */
export function indentLines(
  text: string,
  start: number,
  end: number,
  indent: string,
  outward: boolean,
): TextEdit | undefined {
  const from = lineStart(text, start)
  const to = `${text}\n`.indexOf('\n', Math.max(start, end - 1))
  const block = text.slice(from, to)
  const moved = outward
    ? block.replace(new RegExp(`^( {1,${indent.length}}|\t)`, 'gm'), '')
    : block.replace(/^(?=.)/gm, indent)
  if (moved === block) return undefined
  const cursor = Math.max(from, start + moved.length - block.length)
  return { from, to, text: moved, selection: start === end ? [cursor, cursor] : [from, from + moved.length] }
}
