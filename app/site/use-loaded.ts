import { useEffect, useState } from 'react'

export type Loaded<Data> =
  | { status: 'loading' }
  | { status: 'failed'; retry: () => void }
  | { status: 'ready'; data: Data }

/** Calls `load` again when it changes, so give it a stable function. Earlier data stays until the next comes. */
export function useLoaded<Data>(load: () => Promise<Data>): Loaded<Data> {
  const [loaded, setLoaded] = useState<Loaded<Data>>({ status: 'loading' })

  useEffect(() => {
    let current = true
    function start(): void {
      load().then(
        (data) => current && setLoaded({ status: 'ready', data }),
        () => current && setLoaded({ status: 'failed', retry }),
      )
    }
    function retry(): void {
      setLoaded({ status: 'loading' })
      start()
    }
    start()
    return () => {
      current = false
    }
  }, [load])

  return loaded
}
