export function maximum(releves: number[]): number | undefined {
  // À toi de jouer.
  return releves[0]
}
