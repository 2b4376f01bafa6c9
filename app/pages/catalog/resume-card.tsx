import { ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { linkTo } from '../../site/route'
import { counted, durationText } from '../../ui/french'
import { entryToResume, minutesOf, solvedIn, type Entry } from '../../site/listing'

export function ResumeCard({ entries }: { entries: Entry[] }): ReactNode {
  const next = entryToResume(entries)
  const solved = solvedIn(entries)
  const minutes = minutesOf(entries.filter((entry) => entry.state !== 'solved'))
  const begun = entries.some((entry) => entry.state !== 'new')
  return (
    <section className="resume-card" aria-label="Ta progression">
      <p className="eyebrow">{next ? 'Sur ton établi' : 'Tout est réussi'}</p>
      <p className="resume-title">{next?.exercise.title ?? 'Beau travail !'}</p>
      <progress className="ruler" aria-label="Exercices réussis" value={solved} max={entries.length} />
      <p className="resume-count">
        <span>
          {counted(solved, 'exercice réussi', 'exercices réussis')} sur {entries.length}
        </span>
        {minutes > 0 && <span>reste {durationText(minutes)}</span>}
      </p>
      {next && (
        <a className="button primary" href={linkTo(next.exercise.id)}>
          {begun ? 'Reprendre' : 'Commencer'}
          <ArrowRight />
        </a>
      )}
    </section>
  )
}
