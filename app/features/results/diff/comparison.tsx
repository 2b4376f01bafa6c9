import './diff.css'
import { memo, type ReactNode } from 'react'
import type { Problem } from '../../../../runner/verdict/problem'
import type { Value } from '../../../../runner/verdict/value'
import { Sentence } from '../../../ui/sentence'
import { differencesOf, type Differences } from './differences'
import { markedPieces } from './pieces'

export const Comparison = memo(function Comparison({ problem }: { problem: Problem }): ReactNode {
  const { expected, received, params } = problem
  const { marks, sentence }: Differences =
    expected && received ? differencesOf(expected, received, params?.matcher) : { marks: new Map() }

  function written(value: Value): ReactNode {
    return markedPieces(value, marks).map(({ text, role }, index) => {
      if (role === 'changed') return <mark key={index}>{text}</mark>
      return role ? (
        <span key={index} className={role}>
          {text}
        </span>
      ) : (
        text
      )
    })
  }

  return (
    <>
      {sentence && (
        <p className="difference">
          <Sentence text={sentence} />
        </p>
      )}
      <dl className="comparison">
        {expected && (
          <div className="expected">
            <dt>Attendu {params?.matcher && <code>{params.matcher}</code>}</dt>
            <dd>{written(expected)}</dd>
          </div>
        )}
        {received && (
          <div className="received">
            <dt>Reçu</dt>
            <dd>{written(received)}</dd>
          </div>
        )}
      </dl>
    </>
  )
})
