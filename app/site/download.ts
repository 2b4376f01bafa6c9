export type Download = <Data>(url: string) => Promise<Data>

/** Reads one of the site's data files, which `etabli build` wrote from a validated course. */
export async function download<Data>(url: string, init?: RequestInit): Promise<Data> {
  const response = await fetch(url, init)
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`)
  return response.json()
}
