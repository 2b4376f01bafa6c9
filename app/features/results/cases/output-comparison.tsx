import '../diff/diff.css'
import { Fragment, memo, type ReactNode } from 'react'
import type { Problem } from '../../../../runner/verdict/problem'
import { counted } from '../../../ui/french'
import { Sentence } from '../../../ui/sentence'
import { codeSign, everyInvisible } from '../../../../runner/verdict/invisible'
import { type Line, outputRows, type Row } from './output-rows'

const signs: Record<string, string> = { ' ': '·', '\t': '⇥' }

/** A space between two changed words can be seen as it is. */
function revealed(text: string): string {
  return text.replace(everyInvisible, (character, index: number) =>
    character === ' ' && /^\S \S$/.test(text.slice(Math.max(0, index - 1), index + 2))
      ? character
      : (signs[character] ?? codeSign(character)),
  )
}

function written({ text, changed }: Line): ReactNode {
  return [
    ...changed.map(([start, end], index) => (
      <Fragment key={start}>
        {text.slice(changed[index - 1]?.[1], start)}
        <mark>{revealed(text.slice(start, end))}</mark>
      </Fragment>
    )),
    text.slice(changed.at(-1)?.[1]),
  ]
}

function RowView({ row }: { row: Row }): ReactNode {
  if (row.kind === 'folded') {
    return (
      <tr className="folded">
        <td colSpan={3}>⋯ {counted(row.count, 'ligne identique', 'lignes identiques')} ⋯</td>
      </tr>
    )
  }
  const different = row.kind === 'different'
  function cell(line: Line | undefined, absent: string): ReactNode {
    if (line?.text) return written(line)
    return different && <i>{line ? 'ligne vide' : absent}</i>
  }
  return (
    <tr className={row.kind}>
      <th scope="row">
        {row.number}
        {different && <span className="visually-hidden"> différence</span>}
      </th>
      <td className="expected">{cell(row.expected, 'rien')}</td>
      <td className="received">{cell(row.received, 'ligne manquante')}</td>
    </tr>
  )
}

/** For a `wrong-output` problem. */
export const OutputComparison = memo(function OutputComparison({ problem }: { problem: Problem }): ReactNode {
  const { expected, received, params } = problem
  if (expected?.kind !== 'string' || received?.kind !== 'string') return null
  const compare = params?.compare === 'words' ? 'words' : 'lines'
  const { rows, clause, cut } = outputRows(expected, received, Number(params?.line), compare)
  return (
    <>
      {clause && received.text && (
        <p className="difference">
          <Sentence text={`Première différence : ${clause}.`} />
        </p>
      )}
      {cut.before && (
        <p className="output-cut">L’affichage est long : son début, qui est juste, a été coupé.</p>
      )}
      <div className="output-rows">
        <table aria-label="Affichage attendu et affichage reçu, ligne par ligne">
          <thead>
            <tr>
              <th scope="col">
                <span className="visually-hidden">Ligne</span>
              </th>
              <th scope="col" className="expected">
                Attendu
              </th>
              <th scope="col" className="received">
                Reçu
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <RowView key={index} row={row} />
            ))}
          </tbody>
        </table>
      </div>
      {cut.after && <p className="output-cut">L’affichage est trop long : la suite a été coupée.</p>}
      {compare === 'words' && (
        <p className="case-note">
          Seuls les mots comptent : ni les majuscules, ni les espaces, ni les sauts de ligne.
        </p>
      )}
    </>
  )
})
