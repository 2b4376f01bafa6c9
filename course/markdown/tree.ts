import type { Root } from 'hast'
import { fromParse5 } from 'hast-util-from-parse5'
import { defaultSchema, sanitize } from 'hast-util-sanitize'
import { defaultTreeAdapter, type DefaultTreeAdapterTypes, parseFragment } from 'parse5'
import { visit } from 'unist-util-visit'
import { VFile } from 'vfile'
import { allowedTags } from './allowed-tags'
import { dialect } from './dialect'
import { checkSize, TooIntricate } from './intricacy'
import { keepHtmlAsText } from './literal-html'

const schema = { ...defaultSchema, tagNames: allowedTags }

interface Rendered {
  html: string
  /** For each line of the HTML, from 1, the line of the text that it comes from. */
  lines: number[]
}

function render(text: string): Rendered {
  const { renderer, options } = dialect
  const env = {}
  const tokens = dialect.parse(text, env)
  const lines = [1, 1]
  const pieces = tokens.map((token, index) => {
    keepHtmlAsText(token)
    const html = token.children
      ? renderer.renderInline(token.children, options, env)
      : (renderer.rules[token.type]?.(tokens, index, options, env, renderer) ??
        renderer.renderToken(tokens, index, options))
    // A tight list item's text ends with no line break, and keeps its line.
    if (token.map && !tokens[index - 1]?.hidden) lines[lines.length - 1] = token.map[0] + 1
    // The line breaks of a token's content are the text's. The others only lay the HTML out.
    for (const _ of html.matchAll(/\n/g)) lines.push(lines.at(-1)! + (token.content ? 1 : 0))
    return html
  })
  return { html: pieces.join('').trimEnd(), lines }
}

function parseHtml({ html, lines }: Rendered): Root {
  // The parser's own root element comes first.
  const size = { depth: -1, elements: -1 }
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush({ sourceCodeLocation }: DefaultTreeAdapterTypes.Element): void {
      size.depth++
      size.elements++
      checkSize(size, lines[sourceCodeLocation?.startLine ?? 1]!)
    },
    onItemPop: () => void size.depth--,
  }
  const fragment = parseFragment(html, { treeAdapter, sourceCodeLocationInfo: true })
  const tree = fromParse5(fragment, { file: new VFile(html) }) as Root
  visit(tree, (node) => {
    const point = { line: lines[node.position?.start.line ?? 1]!, column: 1 }
    node.position &&= { start: point, end: point }
  })
  return tree
}

export type Parsed = { tree: Root } | { line: number; refusal: string }

/** Sanitized. Each node's position is its first line in the text. */
export function markdownTree(text: string): Parsed {
  try {
    return { tree: sanitize(parseHtml(render(text)), schema) as Root }
  } catch (error) {
    if (error instanceof TooIntricate) return { line: error.line, refusal: error.message }
    throw error
  }
}
