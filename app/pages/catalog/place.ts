import { useLayoutEffect, useRef, useState, type RefObject } from 'react'
import type { Filters } from '../../site/listing'

export const noFilters: Filters = { search: '' }

interface Place {
  filters: Filters
  setFilters: (filters: Filters) => void
  list: RefObject<HTMLElement | null>
  /** Call it before a link is followed. */
  keep: () => void
}

/** The filters and the scroll position, kept in the history's entry so that « back » finds the list as it was left. */
export function usePlace(): Place {
  const [left] = useState((): { filters?: Filters; top?: number } => history.state ?? {})
  const [filters, setFilters] = useState(left.filters ?? noFilters)
  const list = useRef<HTMLElement>(null)
  useLayoutEffect(() => {
    if (left.top) list.current?.scrollTo(0, left.top)
  }, [left])
  return {
    filters,
    setFilters,
    list,
    keep: () => history.replaceState({ filters, top: list.current?.scrollTop }, ''),
  }
}
