import type { SyntaxNode } from '@lezer/common'
import { parser } from '@lezer/python'
import { applyEdits, type Edit } from '../../text/edits'
import { importedModules } from './imports'

export function fromExercism(source: string, solutionFile: string): string {
  const module = solutionFile.replace(/\.py$/, '')
  const textOf = (node: SyntaxNode | null): string => (node ? source.slice(node.from, node.to) : '')
  const edits: Edit[] = []
  const classOfTest = new Map<string, string>()
  parser.parse(source).iterate({
    enter({ name, from, to, node }) {
      if (name === 'ImportStatement') {
        for (const { name: imported, start, end, members, aliased } of importedModules(node, source)) {
          if (imported === module)
            edits.push({ start, end, text: members || aliased ? 'solution' : `solution as ${module}` })
        }
      } else if (name === 'ClassDefinition') {
        const owner = textOf(node.getChild('VariableName'))
        // A test's title is its name alone, and two classes may use the same.
        for (const method of node.getChild('Body')?.getChildren('FunctionDefinition') ?? []) {
          const label = method.getChild('VariableName')
          const test = textOf(label)
          if (!label || !test.startsWith('test')) continue
          if (!classOfTest.has(test)) classOfTest.set(test, owner)
          if (classOfTest.get(test) === owner) continue
          const suffix = owner
            .replace(/Test$/, '')
            .replace(/\B[A-Z]/g, '_$&')
            .toLowerCase()
          edits.push({ start: label.from, end: label.to, text: `${test}_${suffix}` })
        }
      } else if (name === 'String' && source.slice(from + 1, to).startsWith(`${module}.`)) {
        // `mock.patch` names its target's module in a string.
        const call = source.slice(node.parent?.parent?.from, node.parent?.from)
        if (/\bpatch$/.test(call))
          edits.push({ start: from + 1, end: from + 1 + module.length, text: 'solution' })
      }
    },
  })
  return applyEdits(source, edits)
}
