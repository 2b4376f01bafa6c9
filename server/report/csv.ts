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

const totalsHeader = ['Élève', 'Réussis', 'Sur', 'Dont en retard', 'Dont solution vue']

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
  /** One line per learner, for a gradebook. */
  totals?: boolean
}

/** One line per learner and exercise, as French Excel reads it: byte order mark, semicolons, day first. */
export function gradesCsv(
  rows: GridRow[],
  exercises: { id: string; title: string }[],
  { assignments = [], timeZone, totals }: CsvOptions = {},
): string {
  const dates = new Intl.DateTimeFormat('fr-FR', { dateStyle: 'short', timeStyle: 'short', timeZone })
  const dueDates = new Map<string, number>()
  for (const { exercises: ids, dueAt } of assignments)
    for (const id of ids) if (dueAt !== null) dueDates.set(id, Math.max(dueAt, dueDates.get(id) ?? 0))

  function lateWord(id: string, solvedAt?: number): string {
    const dueAt = dueDates.get(id)
    return solvedAt === undefined || dueAt === undefined ? '' : solvedAt > dueAt ? 'oui' : 'non'
  }

  function details({ name, cells }: GridRow): unknown[][] {
    return exercises.map(({ id, title }) => {
      const { state = 'started', solvedAt, attempts = 0, hints = 0, reference = 'unseen' } = cells[id] ?? {}
      const date = solvedAt === undefined ? '' : dates.format(solvedAt)
      const late = lateWord(id, solvedAt)
      return [name, title, id, solvedWords[state], date, late, attempts, hints, referenceWords[reference]]
    })
  }

  function total({ name, cells }: GridRow): unknown[] {
    const solved = exercises.filter(({ id }) => cells[id]?.state === 'verified')
    const late = solved.filter(({ id }) => lateWord(id, cells[id]!.solvedAt) === 'oui')
    const helped = solved.filter(({ id }) => cells[id]!.reference === 'before-success')
    return [name, solved.length, exercises.length, late.length, helped.length]
  }

  return stringify(totals ? [totalsHeader, ...rows.map(total)] : [header, ...rows.flatMap(details)], {
    bom: true,
    delimiter: ';',
    record_delimiter: 'windows',
    escape_formulas: true,
    // A spreadsheet set to split on commas would otherwise start a cell in the middle of a name.
    quoted_match: /[,\t\r\n]/,
  })
}
