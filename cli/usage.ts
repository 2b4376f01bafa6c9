import type { Need } from './machine'

/** The command line itself is wrong: exit 2. */
export class UsageError extends Error {}

export interface Usage {
  summary: string
  /** `word`, `<required>` or `[optional]`; a last one that ends with `…` takes all the rest. */
  positionals: string[]
  /** What `--help` says of them. */
  details: string
  options: Record<string, { help: string; value?: string; required?: boolean }>
}

export interface Arguments {
  positionals: string[]
  values: Map<string, string>
  flags: Set<string>
}

export interface Command extends Usage {
  needs: Need[]
  /** `run` gives the exit code. A server's never settles. */
  load(): Promise<{ run(args: Arguments): Promise<number> }>
}

function optionText([name, { value }]: [string, Usage['options'][string]]): string {
  return value ? `--${name} ${value}` : `--${name}`
}

export function synopsis(name: string, { positionals, options }: Usage): string {
  const shown = Object.entries(options).map((option) =>
    option[1].required ? optionText(option) : `[${optionText(option)}]`,
  )
  return ['etabli', name, ...positionals, ...shown].join(' ')
}

export function commandHelp(name: string, usage: Usage): string {
  const options = Object.entries(usage.options).map(
    (option) => `  ${optionText(option).padEnd(15)}${option[1].help}`,
  )
  return [usage.summary, `Usage : ${synopsis(name, usage)}`, usage.details, options.join('\n')]
    .filter(Boolean)
    .join('\n\n')
}

export function generalHelp(commands: Record<string, Usage>): string {
  const rows = Object.entries(commands).map(([name, { summary }]) => `  ${name.padEnd(9)}${summary}`)
  return [
    'Établi : des exercices de code corrigés dans le navigateur.',
    'Usage : etabli <commande> [options]',
    rows.join('\n'),
    'Pour le détail d’une commande : etabli <commande> --help\nPour commencer : etabli init mon-cours',
  ].join('\n\n')
}
