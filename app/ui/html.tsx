import { memo, type MouseEvent, type ReactNode } from 'react'

// The hash holds the route, so a link within the text, such as a footnote's, must not change it.
function followAnchor(event: MouseEvent): void {
  const href = (event.target as Element).closest('a')?.getAttribute('href')
  if (!href?.startsWith('#') || href.startsWith('#/')) return
  event.preventDefault()
  const id = decodeURIComponent(href.slice(1))
  const target = document.getElementById(id) ?? document.getElementById(`user-content-${id}`)
  target?.scrollIntoView()
}

/** For the site's own HTML alone, which `etabli build` has sanitized. Nothing from a run ever comes here. */
export const Html = memo(function Html(props: { html: string; className?: string }): ReactNode {
  const { html, className = 'prose' } = props
  // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions -- It hears its links.
  return <div className={className} onClick={followAnchor} dangerouslySetInnerHTML={{ __html: html }} />
})
