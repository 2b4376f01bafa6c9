// A browser may erase a site's storage when its disk fills, and Safari does after seven days without a visit, unless
// it has agreed to keep it.
import { useEffect, useState } from 'react'
import type { ProgressRecord } from '../../progress/records'

/** Absent on a classroom's http:// address. */
const storage: StorageManager | undefined = navigator.storage

const openedAt = Date.now()
const answers = new EventTarget()
let asked = false

/** Firefox puts the question to the learner, so it waits for a success of this visit: never an arrival or a sync. */
export function askToKeep(added: ProgressRecord[]): void {
  const earned = added.some(
    (record) => record.kind === 'attempt' && record.status === 'passed' && record.at >= openedAt,
  )
  if (asked || !earned || !storage) return
  asked = true
  storage.persist().then(() => answers.dispatchEvent(new Event('answer')), console.warn)
}

async function isKept(): Promise<boolean> {
  return storage?.persisted().catch(() => false) ?? false
}

/** False until the browser has said. */
export function useErasable(): boolean {
  const [erasable, setErasable] = useState(false)
  useEffect(() => {
    const read = (): void => void isKept().then((kept) => setErasable(!kept))
    read()
    answers.addEventListener('answer', read)
    return () => answers.removeEventListener('answer', read)
  }, [])
  return erasable
}
