import type { ReactNode } from 'react'
import type { Output } from '../../../runner/verdict/verdict'

export function OutputView({ name, output }: { name: string; output: Output }): ReactNode {
  return (
    <figure className="output">
      <figcaption className="eyebrow">{name}</figcaption>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it. */}
      <pre tabIndex={0}>{output.text}</pre>
      {output.cut && <p className="output-cut">La sortie est trop longue : la suite a été coupée.</p>}
    </figure>
  )
}
