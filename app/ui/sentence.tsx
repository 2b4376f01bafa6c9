import type { ReactNode } from 'react'

/** Plain text in which back-ticks surround code. */
export function Sentence({ text }: { text: string }): ReactNode {
  return text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))
}
