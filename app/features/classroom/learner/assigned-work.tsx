import { Check } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { isLate } from '../../../../progress/lateness'
import { useCourse } from '../../../site/course'
import { linkTo } from '../../../site/route'
import { useStandings } from '../../../site/use-progress'
import { dueText } from '../dates'
import { goneTitle } from '../gone-title'
import { useServerLink } from './use-server-link'

const doubts = { rejected: 'Non confirmé', outdated: 'À revérifier' }

export function AssignedWork(): ReactNode {
  const { catalog } = useCourse()
  const [{ session, verifications }] = useServerLink()
  const standings = useStandings()
  const [now] = useState(Date.now)
  const member = session?.member
  if (!member?.assignments.length) return null
  const exercises = catalog.tracks.flatMap((track) => track.exercises)

  return (
    <section className="track" aria-label="Tes devoirs">
      <h2 className="track-title">Tes devoirs</h2>
      {member.assignments.map(({ id, title, dueAt, exercises: ids, gone = [] }) => {
        const rows = [...exercises, ...gone.filter((lost) => !exercises.some(({ id }) => id === lost.id))]
          .filter((exercise) => ids.includes(exercise.id))
          .map((exercise) => {
            const verification = verifications[exercise.id]
            const doubt =
              verification === 'rejected' || verification === 'outdated' ? doubts[verification] : undefined
            const offered = 'variants' in exercise
            return { exercise, offered, doubt, solved: !doubt && standings.get(exercise.id)?.solved }
          })
        const solved = rows.filter((row) => row.solved).length
        const unfinished = rows.some((row) => row.offered && !row.solved)
        return (
          <div key={id} className={unfinished ? 'category assigned unfinished' : 'category assigned'}>
            <div className="category-title">
              <h3>{title}</h3>
              {dueAt !== null && isLate(now, dueAt) && unfinished && (
                <strong className="badge bad">En retard</strong>
              )}
              <span>
                {dueText(dueAt)} · {solved}/{rows.length}
              </span>
            </div>
            <ol>
              {rows.map(({ exercise, offered, doubt, solved: done }, index) => (
                <li key={exercise.id} className={`exercise-row ${done ? 'solved' : ''}`}>
                  <span className="rank" aria-hidden>
                    {done ? <Check /> : index + 1}
                  </span>
                  {offered ? (
                    <a href={linkTo(exercise.id)}>{exercise.title}</a>
                  ) : (
                    <span className="gone">{goneTitle(exercise)}</span>
                  )}
                  <span className="row-facts">
                    {doubt ? (
                      <span className="badge xp">{doubt}</span>
                    ) : (
                      <span className="row-state">{done ? 'Réussi' : offered && 'À faire'}</span>
                    )}
                  </span>
                </li>
              ))}
            </ol>
          </div>
        )
      })}
    </section>
  )
}
