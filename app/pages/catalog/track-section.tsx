import { Check } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import type { Track } from '../../../course/site/site-data'
import { linkTo } from '../../site/route'
import { counted, durationText, xpText } from '../../ui/french'
import { Html } from '../../ui/html'
import { LevelBadge } from '../../ui/level-badge'
import { stateNames } from './filter-bar'
import { categoriesOf, minutesOf, solvedIn, type Entry } from '../../site/listing'

interface Props {
  track: Track
  entries: Entry[]
  shown: Set<Entry>
  /** The page is this track's own, and has already introduced it. */
  alone: boolean
  /** The introduction would push what was found off the screen. */
  filtered: boolean
}

export const TrackSection = memo(function TrackSection({
  track,
  entries,
  shown,
  alone,
  filtered,
}: Props): ReactNode {
  if (!entries.some((entry) => shown.has(entry))) return null
  const categories = categoriesOf(entries)
  const Heading = alone ? 'h2' : 'h3'
  return (
    <section className="track">
      {!alone && <h2 className="track-title">{track.title}</h2>}
      {!alone && !filtered && <Html html={track.introduction} />}
      {categories.map(([name, all]) => {
        const rows = all.filter((entry) => shown.has(entry))
        if (rows.length === 0) return null
        const solved = solvedIn(all)
        const minutes = minutesOf(all)
        return (
          <div key={name} className="category">
            <div className="category-title">
              <Heading>{name}</Heading>
              <span>
                {solved}/{all.length}
                {minutes > 0 && ` · ${durationText(minutes)}`}
              </span>
              <progress aria-label={`Exercices réussis : ${name}`} value={solved} max={all.length} />
            </div>
            <ol>
              {rows.map((entry) => (
                <Row key={entry.exercise.id} entry={entry} />
              ))}
            </ol>
          </div>
        )
      })}
    </section>
  )
})

const Row = memo(function Row({ entry: { exercise, rank, state } }: { entry: Entry }): ReactNode {
  const problems = exercise.problems?.length ?? 0
  return (
    <li className={`exercise-row ${state}`}>
      <span className="rank" aria-hidden>
        {state === 'solved' ? <Check /> : rank}
      </span>
      <a href={linkTo(exercise.id)}>{exercise.title}</a>
      <span className="row-facts">
        {problems > 0 && <span className="badge bad">{counted(problems, 'problème')}</span>}
        {exercise.draft && <span className="badge">Brouillon</span>}
        {state !== 'new' && <span className="row-state">{stateNames[state]}</span>}
        <LevelBadge level={exercise.level} />
        <span className="row-figure">{exercise.minutes ? durationText(exercise.minutes) : ''}</span>
        <span className="row-figure xp">{xpText(exercise.xp)}</span>
      </span>
    </li>
  )
})
