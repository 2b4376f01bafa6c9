import type { Trace } from '../../runner/probes/probe'
import { valueText } from '../../runner/verdict/value-text'

/** The solution's steps, each as `caller > function:line kind value | variables`. `^` marks an outer variable. */
export function told({ steps, values }: Trace): string[] {
  const show = (id: number) => valueText(values[id]).replace(/\s+/g, ' ')
  const stack = (index?: number): string[] =>
    index === undefined
      ? []
      : [
          ...stack(steps[index].caller),
          steps[index].file.startsWith('solution') ? (steps[index].name ?? 'top') || 'λ' : 'test',
        ]
  return steps.flatMap(({ file, lines, kind, value, variables }, index) => {
    if (!file.startsWith('solution')) return []
    const event = [kind !== 'line' && kind, value !== undefined && show(value)].filter(Boolean)
    const names = variables.map((item) => `${item.outer ? '^' : ''}${item.name}=${show(item.value)}`)
    return [`${stack(index).join('>')}:${lines[0]}`, ...event, ...(names.length ? ['|', ...names] : [])].join(
      ' ',
    )
  })
}
