import { useEffect, useRef, type ReactNode } from 'react'

let navigated = false
// As a capture, so that it comes before the listener that draws the new page.
addEventListener('hashchange', () => (navigated = true), { capture: true })

/** Names the tab and, after a link was followed, takes the focus so that a screen reader says where it led. */
export function PageHeading({ children }: { children: string }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => {
    document.title = children === 'Établi' ? children : `${children} · Établi`
  }, [children])
  useEffect(() => {
    if (navigated) heading.current?.focus({ preventScroll: true })
  }, [])
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  )
}
