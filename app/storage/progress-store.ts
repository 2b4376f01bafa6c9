import { mergeProgress, noProgress, progressSchema, type Progress } from '../../progress/merge'
import { createDatabase } from './database'
import { createErasure, type Erasure } from './erasure'
import { createJournal } from './journal'

export type Saving = 'saved' | 'pending' | 'refused' | 'full'

export interface ProgressState extends Progress {
  /** The database has answered, be it with a refusal. */
  loaded: boolean
  saving: Saving
}

export interface ProgressStore extends Erasure {
  state(): ProgressState
  subscribe(listener: () => void): () => void
  /** Takes effect at once; the database follows. */
  add(changes: Partial<Progress>): void
  retry(): void
}

// Long enough for a verdict to be painted first, and for a burst of keys to make one transaction.
const writeDelay = 100

export function createProgressStore(storageName: string): ProgressStore {
  const database = createDatabase(storageName)
  const journal = createJournal(storageName)
  const otherTabs = new BroadcastChannel(`${storageName}:progress-1`)
  const erasure = createErasure(storageName)
  const listeners = new Set<() => void>()
  let pending = journal.recover().reduce(mergeProgress, noProgress)
  let state: ProgressState = { ...noProgress, loaded: false, saving: 'pending' }
  let hasRead = false
  let journaled = true
  let busy = false

  function update(changes: Partial<ProgressState>): void {
    state = { ...state, ...changes }
    for (const listener of listeners) listener()
  }

  function isPending(): boolean {
    return pending.records.length + pending.drafts.length > 0
  }

  async function writePending(): Promise<void> {
    const sent = pending
    const written = await database.write(sent)
    if (erasure.erased()) return
    const done = new Set<unknown>([...sent.records, ...sent.drafts])
    pending = {
      records: pending.records.filter((record) => !done.has(record)),
      drafts: pending.drafts.filter((draft) => !done.has(draft)),
    }
    journaled = journal.keep(pending)
    update(mergeProgress(state, { records: written.records, drafts: [] }))
    otherTabs.postMessage(written)
  }

  async function synchronize(): Promise<void> {
    if (erasure.erased()) return
    try {
      if (!hasRead) {
        const stored = await database.read()
        hasRead = true
        update({ ...[state, pending].reduce(mergeProgress, stored), loaded: true })
      }
      if (isPending()) await writePending()
      busy = false
      if (isPending()) schedule(writeDelay)
      update({ saving: isPending() ? 'pending' : 'saved' })
    } catch (error) {
      busy = false
      const full = error instanceof DOMException && error.name === 'QuotaExceededError'
      update({ ...mergeProgress(state, pending), loaded: true, saving: full ? 'full' : 'refused' })
    }
  }

  function schedule(delay: number): void {
    if (busy) return
    busy = true
    setTimeout(synchronize, delay)
  }

  otherTabs.addEventListener('message', ({ data }) => {
    const written = progressSchema.safeParse(data)
    if (written.success) update(mergeProgress(state, written.data))
  })
  addEventListener('beforeunload', (event) => {
    if (isPending() && !journaled && !erasure.erased()) event.preventDefault()
  })
  schedule(0)

  return {
    ...erasure,
    state: () => state,
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    add({ records = [], drafts = [] }) {
      if (erasure.erased()) return
      pending = mergeProgress(pending, { records, drafts })
      journaled = journal.keep(pending)
      schedule(journaled ? writeDelay : 0)
      const saving = state.saving === 'saved' ? 'pending' : state.saving
      update({ ...mergeProgress(state, { records, drafts }), saving })
    },
    retry: () => schedule(0),
  }
}
