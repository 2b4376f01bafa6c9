import './catalog.css'
import { groups } from 'd3-array'
import { useDeferredValue, useMemo, type ReactNode } from 'react'
import type { Track } from '../../../course/site/site-data'
import { AuthorProblems } from '../../features/authoring/author-problems'
import { ClassroomSlot } from '../../features/classroom/classroom-slot'
import { ExportReminder } from '../profile/export-reminder'
import { useCourse } from '../../site/course'
import { linkTo } from '../../site/route'
import { useProgress, useStandings } from '../../site/use-progress'
import { counted } from '../../ui/french'
import { Html } from '../../ui/html'
import { PageHeading } from '../../ui/page-heading'
import { FilterBar } from './filter-bar'
import { listEntries, matching } from '../../site/listing'
import { noFilters, usePlace } from './place'
import { ResumeCard } from './resume-card'
import { TrackSection } from './track-section'

/** The whole course, or one of its tracks. */
export function CatalogPage({ track }: { track?: Track }): ReactNode {
  const { catalog, currentId } = useCourse()
  const loaded = useProgress((state) => state.loaded)
  const records = useProgress((state) => state.records)
  const drafts = useProgress((state) => state.drafts)
  const standings = useStandings()
  const entries = useMemo(
    () => listEntries(track ? [track] : catalog.tracks, { records, drafts }, standings, currentId),
    [track, catalog, records, drafts, standings, currentId],
  )
  const tracks = useMemo(() => groups(entries, (entry) => entry.track), [entries])
  const { filters, setFilters, list, keep } = usePlace()
  const applied = useDeferredValue(filters)
  const shown = useMemo(() => new Set(matching(entries, applied)), [entries, applied])
  const filtered = Boolean(applied.search.trim() || applied.level || applied.state)

  return (
    <main className="catalog" ref={list} onClickCapture={keep}>
      <div className="pegboard">
        <div className="catalog-width hero">
          <div>
            <p className="eyebrow">{track ? <a href={linkTo()}>Tous les exercices</a> : 'Exercices'}</p>
            <PageHeading>{(track ?? catalog).title}</PageHeading>
            <Html html={(track ?? catalog).introduction} />
          </div>
          {loaded && entries.length > 0 && <ResumeCard entries={entries} />}
        </div>
      </div>
      <div className="catalog-width">
        <AuthorProblems problems={catalog.dev?.problems} />
        <ClassroomSlot part="assignments" />
        <ExportReminder />
        <FilterBar filters={filters} onChange={setFilters} />
        <output className="found">
          {filtered && counted(shown.size, 'exercice trouvé', 'exercices trouvés')}
        </output>
        {tracks.map(([section, all]) => (
          <TrackSection
            key={section.id}
            track={section}
            entries={all}
            shown={shown}
            alone={Boolean(track)}
            filtered={filtered}
          />
        ))}
        {entries.length === 0 && <p className="message">Ce cours n’a pas encore d’exercice.</p>}
        {entries.length > 0 && shown.size === 0 && (
          <div className="message">
            <p>Aucun exercice ne correspond à ta recherche.</p>
            <button className="button" onClick={() => setFilters(noFilters)}>
              Effacer les filtres
            </button>
          </div>
        )}
      </div>
    </main>
  )
}
