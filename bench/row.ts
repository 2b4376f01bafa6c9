export interface Samples {
  ours: number[]
  peer: number[]
}

export interface Row {
  name: string
  /** Lower is better, except for a rate (a unit that ends in `/s`). */
  unit: string
  /** The ratio to reach. Above 1, we are ahead. */
  target: number
  measure(): Promise<Samples>
}

export function quantile(samples: number[], fraction: number): number {
  const sorted = samples.toSorted((a, b) => a - b)
  const rank = (sorted.length - 1) * fraction
  return sorted[Math.floor(rank)]! + (sorted[Math.ceil(rank)]! - sorted[Math.floor(rank)]!) * (rank % 1)
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

type Side = (round: number) => Promise<number>

/** Takes turns, so that whatever else the machine does weighs on both sides. Each side returns its own time. */
export async function interleave(
  sides: { ours: Side; peer: Side },
  { warmUps = 0, rounds, pause = 0 }: { warmUps?: number; rounds: number; pause?: number },
): Promise<Samples> {
  const samples: Samples = { ours: [], peer: [] }
  for (let round = 0; round < warmUps + rounds; round++) {
    for (const side of ['ours', 'peer'] as const) {
      const warming = round < warmUps
      if (!warming) await new Promise((resolve) => setTimeout(resolve, pause))
      const sample = await sides[side](round)
      if (!warming) samples[side].push(sample)
    }
  }
  return samples
}
