import { useEffect, useState, useSyncExternalStore } from 'react'
import { useCourse } from '../../site/course'
import type { LinkState, ServerLink } from './learner/server-link'

const never = () => (): void => {}

/** What the class server last said, for parts of the page that a static site shows too, where it downloads nothing. */
export function useLinkState<Part extends string | boolean | undefined>(
  select: (state: LinkState) => Part,
): Part | undefined {
  const course = useCourse()
  const [link, setLink] = useState<ServerLink>()
  useEffect(() => {
    if (!course.catalog.classroom) return
    import('./learner/server-link').then(
      ({ serverLink }) => setLink(serverLink(course)),
      // The page then stands as it does while the server is away.
      () => {},
    )
  }, [course])
  return useSyncExternalStore(link?.subscribe ?? never, () => link && select(link.state()))
}
