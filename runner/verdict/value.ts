/** A value of any language, as the page draws and diffs it. `omitted` counts what the limits cut. */
export type Value = Atom | Text | List | Dictionary

export const atomTypes = [
  'number',
  'bigint',
  'boolean',
  'nothing', // null, undefined, None
  'function',
  'promise', // or a coroutine: a value that had to be awaited
  'matcher', // stands for many values, as `expect.any(Number)` and `pytest.approx(1)` do
  'cut', // a cycle, or nesting past the limit
  'other',
] as const

/** `text` is spelled as the value's language spells it: `7n`, `True`, `[Function additionner]`. */
export interface Atom {
  kind: 'atom'
  type: (typeof atomTypes)[number]
  text: string
}

export interface Text {
  kind: 'string'
  text: string
  /** Characters cut before `text`, when the part that matters lies far into a long string. */
  skipped?: number
  omitted?: number
}

/** `label` names the type when the brackets do not: `Set`, `Uint8Array`, `deque`. */
export interface List {
  kind: 'list'
  label?: string
  brackets: '[]' | '()' | '{}'
  items: Value[]
  /** Items cut before `items`. */
  skipped?: number
  omitted?: number
}

/** An object, a Map, a dict or an instance. A key is an atom of type `other` when it is written bare. */
export interface Dictionary {
  kind: 'dictionary'
  label?: string
  entries: [key: Value, value: Value][]
  omitted?: number
}
