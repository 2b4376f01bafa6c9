import { parser } from '@lezer/python'
import { applyEdits, type Edit } from '../edits'
import { importedModules } from './imports'

export function fromExercism(source: string, solutionFile: string): string {
  const module = solutionFile.replace(/\.py$/, '')
  const edits: Edit[] = []
  parser.parse(source).iterate({
    enter({ name, from, to, node }) {
      if (name === 'ImportStatement') {
        for (const { name: imported, start, end, members, aliased } of importedModules(node, source)) {
          if (imported === module)
            edits.push({ start, end, text: members || aliased ? 'solution' : `solution as ${module}` })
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
