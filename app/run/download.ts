/** Fetches one of the site's files whole. `onBytes` hears how many have arrived, once decompressed. */
export async function download(
  url: string,
  onBytes?: (count: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url)
  if (!response.ok || !response.body) throw new Error(`${url}: HTTP ${response.status}`)
  if (!onBytes) return new Uint8Array(await response.arrayBuffer())
  let count = 0
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes((count += chunk.length))
      controller.enqueue(chunk)
    },
  })
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer())
}

/** Runs `load` once and shares its result, unless it fails: the next call then tries again. */
export function untilLoaded<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined
  return () =>
    (loading ??= load().catch((error: unknown) => {
      loading = undefined
      throw error
    }))
}
