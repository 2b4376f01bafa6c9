import { useCallback, useEffect, useRef, useState } from 'react'
import type { Catalog } from '../../course/site/site-data'
import { openCourse, type Course } from './course'
import { download } from './download'
import type { Loaded } from './use-loaded'

/** Loads the course and, under `etabli dev`, follows its changes. A refresh that fails keeps what is shown. */
export function useSite(): Loaded<Course> {
  const [site, setSite] = useState<Loaded<Course>>({ status: 'loading' })
  const requests = useRef(0)

  const refresh = useCallback(function load(): void {
    const request = ++requests.current
    download<Catalog>('catalog.json', { cache: 'no-cache' })
      .then((catalog) => {
        if (request === requests.current) setSite({ status: 'ready', data: openCourse(catalog, load) })
      })
      .catch(() => setSite((shown) => (shown.status === 'ready' ? shown : { status: 'failed', retry: load })))
  }, [])

  useEffect(refresh, [refresh])

  const events = site.status === 'ready' ? site.data.catalog.dev?.events : undefined
  useEffect(() => {
    if (!events) return
    const source = new EventSource(events)
    source.addEventListener('change', refresh)
    // A change may have come while the stream was down.
    source.addEventListener('open', refresh)
    return () => source.close()
  }, [events, refresh])

  return site
}
