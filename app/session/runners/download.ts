import { fetchCompressed } from '../../site/packed-copy'

/** Fetches one of the site's files whole. `onBytes` hears how many have arrived, once decompressed. */
export async function download(
  url: string,
  onBytes?: (count: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetchCompressed(url)
  if (!response.ok || !response.body) throw new Error(`${url}: HTTP ${response.status}`)
  if (!onBytes) return new Uint8Array(await response.arrayBuffer())
  // Piping the chunks through a counter into another Response would take several times longer.
  const chunks: Uint8Array[] = []
  const reader = response.body.getReader()
  let count = 0
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value)
    onBytes((count += read.value.length))
  }
  const bytes = new Uint8Array(count)
  for (const chunk of chunks.toReversed()) bytes.set(chunk, (count -= chunk.length))
  return bytes
}
