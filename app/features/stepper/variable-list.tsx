import type { ReactNode } from 'react'
import type { Value } from '../../../runner/verdict/value'
import { valueText } from '../../../runner/verdict/value-text'
import type { VariableRow } from './moves'

/** A longer value would push the present one out of sight. */
const earlierCharacters = 60

export function VariableList({
  name,
  rows,
  values,
}: {
  name: string
  rows: VariableRow[]
  values: Value[]
}): ReactNode {
  return (
    <div>
      <h3 className="eyebrow">{name}</h3>
      {rows.length === 0 && <p className="step-note">Aucune pour l’instant.</p>}
      <ul className="variables" aria-label={name}>
        {rows.map(({ name: variable, value, change, before }) => {
          const earlier = before === undefined ? '' : valueText(values[before]!)
          return (
            <li key={variable} data-change={change}>
              <code>
                <b>{variable}</b> = {valueText(values[value]!)}
              </code>{' '}
              {change && (
                <small>
                  {change === 'new' ? 'nouvelle' : 'modifiée'}
                  {earlier && earlier.length <= earlierCharacters && (
                    <>
                      , valait <code>{earlier}</code>
                    </>
                  )}
                </small>
              )}
            </li>
          )
        })}
      </ul>
    </div>
  )
}
