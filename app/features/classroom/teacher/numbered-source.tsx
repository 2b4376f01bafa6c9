import './numbered-source.css'
import type { ReactNode } from 'react'

/** Lines past it are drawn as one block: each number costs an element. */
const numberedLines = 5_000

export function NumberedSource({ source }: { source: string }): ReactNode {
  const lines = source.replace(/\n$/, '').split('\n')
  return (
    <pre className="attempt-code">
      {lines.slice(0, numberedLines).map((line, index) => (
        <span key={index}>
          {line}
          {'\n'}
        </span>
      ))}
      {lines.slice(numberedLines).join('\n')}
    </pre>
  )
}
