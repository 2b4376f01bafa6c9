import type { KeyboardEvent, ReactNode } from 'react'

interface Props<Id> {
  label: string
  className: string
  tabs: { id: Id; label: ReactNode; panel: string }[]
  selected: Id
  onSelect: (id: Id) => void
}

export function Tabs<Id extends string>({
  label,
  className,
  tabs,
  selected,
  onSelect,
}: Props<Id>): ReactNode {
  function move(event: KeyboardEvent, from: number): void {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key]
    if (to === undefined) return
    event.preventDefault()
    const button = event.currentTarget.parentElement?.children[
      (to + tabs.length) % tabs.length
    ] as HTMLElement
    button.focus()
    button.click()
  }
  return (
    <div role="tablist" aria-label={label} className={className}>
      {tabs.map((tab, index) => (
        <button
          key={tab.id}
          role="tab"
          aria-selected={tab.id === selected}
          aria-controls={tab.panel}
          tabIndex={tab.id === selected ? 0 : -1}
          onClick={({ currentTarget }) => {
            onSelect(tab.id)
            currentTarget.scrollIntoView({ block: 'nearest', inline: 'center' })
          }}
          onKeyDown={(event) => move(event, index)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  )
}
