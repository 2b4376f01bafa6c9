import type { ReactNode } from 'react'
import type { Problem } from '../../runner/problem'
import { valueText } from '../../runner/value-text'

export function Comparison({ problem: { expected, received, params } }: { problem: Problem }): ReactNode {
  return (
    <dl className="comparison">
      {expected && (
        <div className="expected">
          <dt>Attendu {params?.matcher && <code>{params.matcher}</code>}</dt>
          <dd>{valueText(expected)}</dd>
        </div>
      )}
      {received && (
        <div className="received">
          <dt>Reçu</dt>
          <dd>{valueText(received)}</dd>
        </div>
      )}
    </dl>
  )
}
