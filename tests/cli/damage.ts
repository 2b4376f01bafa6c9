import fc from 'fast-check'
import type { Tree } from './command'

const fragments = [
  ...'\n \t\r\0\uFEFF\u00A0\u2028\u0301\uD800()[]{}<>"\'`\\#:,.*-=|/',
  ...'--- ::: :::python ``` ## ![a]( ](.. ](% <img <!-- [^a] null __proto__ rejected-by: hint: exercism/note'.split(
    ' ',
  ),
  'import ',
  'from . import ',
  'from .... import a',
  "import('",
  "import './'",
  "import '../../..'",
  '".txt"',
]

/** Some text, made of what means something to one parser or another. */
export const noise = fc.array(fc.constantFrom(...fragments), { maxLength: 6 }).map((parts) => parts.join(''))

/** `tree`, with a few of these files cut, added to, overwritten, emptied, removed or turned into a folder. */
export function damaged(tree: Tree, paths = Object.keys(tree)) {
  const change = fc.constantFrom(...paths).chain((path) => {
    const text = String(tree[path])
    const splice = fc
      .tuple(fc.nat(text.length), fc.constantFrom(0, 0, 1, 5, 30, Infinity), noise)
      .map(([at, cut, added]): Tree => ({ [path]: text.slice(0, at) + added + text.slice(at + cut) }))
    const whole = fc
      .oneof(noise, fc.uint8Array(), fc.constant(undefined))
      .map((content): Tree => ({ [path]: content }))
    return fc
      .oneof(
        { weight: 8, arbitrary: splice },
        { weight: 2, arbitrary: whole },
        { weight: 1, arbitrary: fc.constant({ [path]: undefined, [`${path}/a`]: '' }) },
      )
      .map((changes) => [path, changes] as const)
  })
  return fc
    .array(change, { minLength: 1, maxLength: 3 })
    .map((changes): Tree => Object.assign({}, tree, ...new Map(changes).values()))
}
