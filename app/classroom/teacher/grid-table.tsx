import { memo, type ReactNode } from 'react'
import type { ExerciseSummary } from '../../../course/site-data'
import type { Cell, GridRow } from '../../../server/api'
import { counted } from '../../ui/french'

export interface Opened {
  learner: GridRow
  exercise: ExerciseSummary
}

/** Each has a sign of its own: colour alone says nothing to some. */
export const looks: Record<Cell['state'] | 'stuck', { sign: string; name: string }> = {
  verified: { sign: '✓', name: 'réussite vérifiée' },
  started: { sign: '•', name: 'en cours' },
  stuck: { sign: '!', name: 'bloqué' },
  queued: { sign: '…', name: 'vérification en cours' },
  outdated: { sign: '?', name: 'à revérifier' },
  rejected: { sign: '✕', name: 'réussite non confirmée' },
}

interface Props {
  exercises: ExerciseSummary[]
  onOpen: (opened: Opened) => void
}

// Each poll brings new objects, of which few have changed.
const Row = memo(
  function Row({ learner, exercises, onOpen }: Props & { learner: GridRow }): ReactNode {
    const solved = exercises.filter(({ id }) => learner.cells[id]?.state === 'verified').length
    return (
      <tr>
        <th scope="row" title={learner.name}>
          {learner.name}
        </th>
        <td className="grid-total">
          {solved}/{exercises.length}
        </td>
        {exercises.map((exercise) => {
          const cell = learner.cells[exercise.id]
          if (!cell) return <td key={exercise.id} aria-label="Pas commencé" />
          const look = cell.stuck ? 'stuck' : cell.state
          const label = `${learner.name}, ${exercise.title} : ${looks[look].name}, ${counted(cell.attempts, 'essai')}`
          return (
            <td key={exercise.id}>
              <button
                className={`grid-mark ${look}`}
                aria-label={label}
                title={label}
                onClick={() => onOpen({ learner, exercise })}
              >
                {looks[look].sign}
              </button>
            </td>
          )
        })}
      </tr>
    )
  },
  (a, b) => a.exercises === b.exercises && JSON.stringify(a.learner) === JSON.stringify(b.learner),
)

export function GridTable({ rows, exercises, onOpen }: Props & { rows: GridRow[] }): ReactNode {
  return (
    <div className="class-card grid-card">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it. */}
      <section className="grid-scroll" aria-label="Grille des élèves" tabIndex={0}>
        <table className={exercises.length > 8 ? 'class-grid dense' : 'class-grid'}>
          <thead>
            <tr>
              <th scope="col">{counted(rows.length, 'élève')}</th>
              <th scope="col">Réussis</th>
              {exercises.map(({ id, title }) => (
                <th key={id} scope="col" title={title}>
                  <span>{title}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((learner) => (
              <Row key={learner.id} learner={learner} exercises={exercises} onOpen={onOpen} />
            ))}
          </tbody>
        </table>
      </section>
      <ul className="grid-legend" aria-label="Légende">
        {Object.entries(looks).map(([look, { sign, name }]) => (
          <li key={look}>
            <span className={`grid-mark ${look}`} aria-hidden>
              {sign}
            </span>
            {name}
          </li>
        ))}
      </ul>
    </div>
  )
}
