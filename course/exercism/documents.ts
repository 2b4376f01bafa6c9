import remarkParse from 'remark-parse'
import { unified } from 'unified'
import { visit } from 'unist-util-visit'
import { applyEdits, type Edit } from '../edits'
import type { ExerciseConfig } from './repository'

export const licenceFile = 'LICENSE.txt'

const parser = unified().use(remarkParse).freeze()

const callOuts: Record<string, string> = { caution: 'Attention', advanced: 'Pour aller plus loin' }

function replacing(
  { position }: { position?: { start: { offset?: number }; end: { offset?: number } } },
  text: string,
): Edit {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0, text }
}

/** Call-outs become quotes, and links within Exercism's site lead back to it. */
export function convertMarkdown(text: string): string {
  const edits: Edit[] = []
  visit(parser.parse(text), (node) => {
    if (node.type === 'code' && node.lang?.startsWith('exercism/')) {
      const label = callOuts[node.lang.slice('exercism/'.length)] ?? 'Note'
      const margin = ' '.repeat((node.position?.start.column ?? 1) - 1)
      edits.push(
        replacing(
          node,
          `> **${label}**\n\n${convertMarkdown(node.value)}`.replaceAll('\n', `\n${margin}> `) + '\n',
        ),
      )
    } else if ((node.type === 'link' || node.type === 'definition') && /^\/(?!\/)/.test(node.url)) {
      const { start, end } = replacing(node, '')
      const at = text.lastIndexOf(node.url, end - node.url.length)
      if (at >= start) edits.push({ start: at, end: at + 1, text: 'https://exercism.org/' })
    } else if (
      node.type === 'heading' &&
      /^#+ (instructions? )?append$/i.test(
        text.slice(node.position?.start.offset, node.position?.end.offset).trim(),
      )
    ) {
      edits.push(replacing(node, ''))
    }
  })
  return applyEdits(text, edits).trim()
}

/** One `##` section per hint, without the empty ones that Exercism's template leaves. */
export function convertHints(text: string): string {
  const markdown = convertMarkdown(text)
  const nodes = parser.parse(markdown).children.filter((node) => node.type !== 'definition')
  const startsHint = (node?: (typeof nodes)[number]): boolean => node?.type === 'heading' && node.depth <= 2
  const edits = nodes
    .filter(
      (node, index) =>
        node.type === 'heading' &&
        (node.depth === 1 || (node.depth === 2 && (!nodes[index + 1] || startsHint(nodes[index + 1])))),
    )
    .map((node) => replacing(node, ''))
  const body = applyEdits(markdown, edits).trim()
  return `${body.startsWith('## ') ? '' : '## Indice\n\n'}${body}\n`
}

export function credit({ authors, contributors, source, source_url: url }: ExerciseConfig): string {
  return [
    `Exercice issu d’[Exercism](https://exercism.org), repris selon les termes de sa [licence](../${licenceFile}).`,
    authors.length > 0 && `Écrit par ${authors.join(', ')}.`,
    contributors.length > 0 && `Avec les contributions de ${contributors.join(', ')}.`,
    (source || url) && `Source : ${[source, url && `<${url}>`].filter(Boolean).join(' ')}`,
  ]
    .filter(Boolean)
    .join('\n')
}
