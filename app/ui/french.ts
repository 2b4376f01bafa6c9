const numbers = new Intl.NumberFormat('fr')

/** In French, zero takes the singular. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${numbers.format(count)} ${count < 2 ? one : many}`
}

export function xpText(xp: number): string {
  return `${numbers.format(xp)} XP`
}

export function durationText(minutes: number): string {
  if (minutes < 60) return `${minutes} min`
  const rest = minutes % 60
  return `${Math.floor(minutes / 60)} h${rest ? ` ${String(rest).padStart(2, '0')}` : ''}`
}
