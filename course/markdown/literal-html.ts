import type { Parents, Root } from 'mdast'
import { visit } from 'unist-util-visit'
import { allowedTags } from './allowed-tags'

const selfClosing = new Set(['br', 'hr', 'img'])

/** Turns into text the HTML that sanitizing would drop: `Array<string>`, `<script>`, a `<b>` that nothing closes. */
export function keepHtmlAsText(tree: Root): void {
  const closings = new Map<Parents, Set<string>>()
  const isClosed = (name: string, parent: Parents): boolean => {
    if (!closings.has(parent)) {
      closings.set(
        parent,
        new Set(parent.children.flatMap((child) => (child.type === 'html' ? child.value : []))),
      )
    }
    return closings.get(parent)?.has(`</${name}>`) ?? false
  }
  const isAllowed = (name: string): boolean => allowedTags.includes(name) && name !== 'input'

  visit(tree, 'html', (node, index, parent) => {
    if (!parent || index === undefined) return
    const { value, position } = node
    if (/^\s*<!--/.test(value) && value.includes('-->')) return
    const [, closing, name = ''] = /^\s*<(\/?)([^\s/>]*)/.exec(value) ?? []
    const inline = !['root', 'blockquote', 'listItem', 'footnoteDefinition'].includes(parent.type)
    if (isAllowed(name) && (!inline || closing || selfClosing.has(name) || isClosed(name, parent))) {
      node.value = value.replace(/<(?!!--)(?=\/?([^\s/<>]*))/g, (bracket, tag: string) =>
        isAllowed(tag) ? bracket : '&lt;',
      )
    } else {
      const text = { type: 'text', value, position } as const
      parent.children[index] = inline ? text : { type: 'paragraph', children: [text], position }
    }
  })
}
