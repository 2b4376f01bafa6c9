// A browser may erase a site's storage when its disk fills, and Safari does after seven days without a visit, unless
// it has agreed to keep it.
import { atom } from 'nanostores'
import type { ProgressRecord } from '../../progress/records'

/** Absent on a classroom's http:// address. */
const storage: StorageManager | undefined = navigator.storage

const openedAt = Date.now()
/** Where there is a browser to ask, nothing is claimed before its answer. */
export const $erasable = atom(!storage)
let asked = false

async function hear(answer: Promise<boolean>): Promise<void> {
  $erasable.set(!(await answer.catch(() => false)))
}

if (storage) void hear(storage.persisted())

/** Firefox puts the question to the learner, so it waits for a success of this visit: never an arrival or a sync. */
export function askToKeep(added: ProgressRecord[]): void {
  const earned = added.some(
    (record) => record.kind === 'attempt' && record.status === 'passed' && record.at >= openedAt,
  )
  if (asked || !earned || !storage) return
  asked = true
  void hear(storage.persist())
}
