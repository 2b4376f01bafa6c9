import { useEffect, useRef, type ReactNode } from 'react'

const firstHash = location.hash
let navigated = false
addEventListener('hashchange', () => (navigated = true))

/** Names the tab and, after a link was followed, takes the focus so that a screen reader says where it led. */
export function PageHeading({ children }: { children: string }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => {
    document.title = children === 'Établi' ? children : `${children} · Établi`
  }, [children])
  useEffect(() => {
    // The first link's page may be drawn before the listener above is called.
    if (navigated || location.hash !== firstHash) heading.current?.focus({ preventScroll: true })
  }, [])
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  )
}
