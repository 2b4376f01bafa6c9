import { stringify } from 'csv-stringify/sync'
import type { Assignment, Cell, GridRow } from '../api'

const header = [
  'Élève',
  'Exercice',
  'Identifiant',
  'Réussi',
  'Date',
  'En retard',
  'Tentatives',
  'Indices',
  'Solution vue',
]

const solvedWords: Record<Cell['state'], string> = {
  verified: 'oui',
  queued: 'en cours de vérification',
  outdated: 'à revérifier',
  rejected: 'non',
  started: 'non',
}

const referenceWords: Record<Cell['reference'], string> = {
  unseen: 'non',
  'before-success': 'oui',
  'after-success': 'après réussite',
}

export interface CsvOptions {
  /** They give the due dates. An exercise set twice has the later one. */
  assignments?: Assignment[]
  timeZone?: string
}

/** One line per learner and exercise, as French Excel reads it: byte order mark, semicolons, day first. */
export function gradesCsv(
  rows: GridRow[],
  exercises: { id: string; title: string }[],
  { assignments = [], timeZone }: CsvOptions = {},
): string {
  const dates = new Intl.DateTimeFormat('fr-FR', { dateStyle: 'short', timeStyle: 'short', timeZone })
  const dueDates = new Map<string, number>()
  for (const { exercises: ids, dueAt } of assignments)
    for (const id of ids) if (dueAt !== null) dueDates.set(id, Math.max(dueAt, dueDates.get(id) ?? 0))

  const lines = rows.flatMap(({ name, cells }) =>
    exercises.map(({ id, title }) => {
      const { state = 'started', solvedAt, attempts = 0, hints = 0, reference = 'unseen' } = cells[id] ?? {}
      const dueAt = dueDates.get(id)
      const date = solvedAt === undefined ? '' : dates.format(solvedAt)
      const late = solvedAt === undefined || dueAt === undefined ? '' : solvedAt > dueAt ? 'oui' : 'non'
      return [name, title, id, solvedWords[state], date, late, attempts, hints, referenceWords[reference]]
    }),
  )
  return stringify([header, ...lines], {
    bom: true,
    delimiter: ';',
    record_delimiter: 'windows',
    escape_formulas: true,
    // A spreadsheet set to split on commas would otherwise start a cell in the middle of a name.
    quoted_match: /[,\t\r\n]/,
  })
}
