import { Download } from 'lucide-react'
import { useMemo, useState, type ReactNode } from 'react'
import type { LanguageId } from '../../../runner/language-ids'
import type { Assignment, Grid } from '../../../server/api'
import { languages } from '../../languages'
import { useCourse } from '../../site/course'
import { counted } from '../../ui/french'
import { AttemptsDialog } from './attempts-dialog'
import { GridTable, type Opened } from './grid-table'

const shownTests = 5

interface Props {
  api: string
  grid: Grid
  assignments: Assignment[]
}

export function FollowPanel({ api, grid: { rows, failing }, assignments }: Props): ReactNode {
  const { catalog } = useCourse()
  const [chosenId, choose] = useState('')
  const [opened, open] = useState<Opened>()
  const assignment = assignments.find(({ id }) => id === chosenId)
  const exercises = useMemo(
    () =>
      catalog.tracks
        .flatMap((track) => track.exercises)
        .filter(({ id }) => assignment?.exercises.includes(id) ?? true),
    [catalog, assignment],
  )
  if (rows.length === 0)
    return (
      <p className="class-card message">
        Personne n’a encore rejoint cette classe. Partage son code ou son lien.
      </p>
    )

  const titles = new Map(exercises.map(({ id, title }) => [id, title]))
  const stuck = rows
    .flatMap((learner) =>
      exercises
        .filter(({ id }) => learner.cells[id]?.stuck)
        .map((exercise) => ({ learner, exercise, cell: learner.cells[exercise.id]! })),
    )
    .sort((a, b) => b.cell.lastAt - a.cell.lastAt)
  const tests = failing.filter(({ exercise }) => titles.has(exercise)).slice(0, shownTests)
  const query = new URLSearchParams({
    zone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
    assignment: assignment?.id ?? '',
  })

  return (
    <>
      <div className="class-actions spread">
        <select
          className="field"
          aria-label="Exercices suivis"
          value={assignment?.id ?? ''}
          onChange={({ target }) => choose(target.value)}
        >
          <option value="">Tous les exercices</option>
          {assignments.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
        <a className="button" href={`${api}/grades.csv?${query}`} download>
          <Download />
          Télécharger les notes (CSV)
        </a>
      </div>
      <div className="board-summaries">
        <section className="class-card" aria-label="Élèves bloqués">
          <h2>
            {stuck.length === 0
              ? 'Personne n’est bloqué'
              : counted(new Set(stuck.map(({ learner }) => learner)).size, 'élève bloqué', 'élèves bloqués')}
          </h2>
          <small>Cinq essais manqués, ou dix minutes sans réussir un nouveau test.</small>
          <ul className="summary-list">
            {stuck.map(({ learner, exercise, cell }) => (
              <li key={`${learner.id} ${exercise.id}`}>
                <span>
                  <button className="link" onClick={() => open({ learner, exercise })}>
                    {learner.name}
                  </button>
                  <small>{exercise.title}</small>
                </span>
                <span className="badge bad">{counted(cell.attempts, 'essai')}</span>
              </li>
            ))}
          </ul>
        </section>
        <section className="class-card" aria-label="Tests les plus manqués">
          <h2>Tests les plus manqués</h2>
          <small>
            {tests.length === 0
              ? 'Aucun test manqué pour l’instant.'
              : 'Les élèves qui y butent encore, sur ceux qui l’ont manqué.'}
          </small>
          <ol className="summary-list">
            {tests.map(({ exercise, language, title, ever, still }, index) => (
              <li key={index}>
                <span>
                  <strong>{title}</strong>
                  <small>
                    {titles.get(exercise)} · {languages[language as LanguageId].name}
                  </small>
                </span>
                <span className={still > 0 ? 'badge bad' : 'badge'}>
                  {still} sur {ever}
                </span>
              </li>
            ))}
          </ol>
        </section>
      </div>
      <GridTable rows={rows} exercises={exercises} onOpen={open} />
      {opened && <AttemptsDialog api={api} {...opened} onClose={() => open(undefined)} />}
    </>
  )
}
