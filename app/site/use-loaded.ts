import { useCallback, useEffect, useState } from 'react'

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

const modules = new WeakMap<() => Promise<unknown>, Loaded<unknown>>()

/** For a part of the app. Once it is here, the next page that needs it is drawn with it at once. */
export function useModule<Module>(load: () => Promise<Module>): Loaded<Module> {
  const loaded = useLoaded(
    useCallback(async () => {
      const data = await load()
      if (!modules.has(load)) modules.set(load, { status: 'ready', data })
      return data
    }, [load]),
  )
  return (modules.get(load) as Loaded<Module> | undefined) ?? loaded
}
