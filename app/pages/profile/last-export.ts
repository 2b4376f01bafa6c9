import type { ProgressRecord } from '../../../progress/records'
import { stored, type Stored } from '../../storage/stored'

/** A count and not a date, since records are never removed and clocks may be wrong. */
function exportedAttempts(storageName: string): Stored<number> {
  return stored(`${storageName}:exported-1`)
}

function attemptsIn(records: ProgressRecord[]): number {
  return records.filter(({ kind }) => kind === 'attempt').length
}

export function noteExport(storageName: string, records: ProgressRecord[]): void {
  exportedAttempts(storageName).set(attemptsIn(records))
}

/** The learner has run their code since they last exported it. */
export function hasUnexportedWork(storageName: string, records: ProgressRecord[]): boolean {
  return attemptsIn(records) > (exportedAttempts(storageName).get() ?? 0)
}
