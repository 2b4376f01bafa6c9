import type { ReactNode } from 'react'
import type { Output } from '../../runner/verdict'

export function OutputView({ name, output }: { name: string; output: Output }): ReactNode {
  return (
    <div role="group" aria-label={name} className="output">
      <p className="eyebrow">{name}</p>
      <pre tabIndex={0}>{output.text}</pre>
      {output.cut && <p className="output-cut">La sortie est trop longue : la suite a été coupée.</p>}
    </div>
  )
}
