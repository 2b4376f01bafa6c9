import type { ReactNode } from 'react'
import type { Step } from '../../../runner/probes/probe'
import { counted } from '../../ui/french'
import { callName } from './step-text'

interface Props {
  steps: Step[]
  stack: number[]
  testFile: string
  chosen: number
  onChoose: (step: number) => void
}

/** Of a deep recursion, the calls kept at each end. */
const ends = { inner: 6, outer: 2 }

export function CallStack({ steps, stack, testFile, chosen, onChoose }: Props): ReactNode {
  const call = (index: number): ReactNode => (
    <li key={steps[index]!.frame}>
      <button aria-pressed={index === chosen} onClick={() => onChoose(index)}>
        <code>{callName(steps[index]!, testFile)}</code> <span>ligne {steps[index]!.lines[0]}</span>
      </button>
    </li>
  )
  const left = stack.length - ends.inner - ends.outer
  return (
    <div>
      <h3 className="eyebrow">Pile d’appels</h3>
      <ol className="call-stack" aria-label="Pile d’appels">
        {(left > 1 ? stack.slice(0, ends.inner) : stack).map(call)}
        {left > 1 && <li className="step-note">… {counted(left, 'autre appel', 'autres appels')}</li>}
        {left > 1 && stack.slice(-ends.outer).map(call)}
      </ol>
    </div>
  )
}
