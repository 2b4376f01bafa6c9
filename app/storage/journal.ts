import { nanoid } from 'nanoid'
import { progressSchema, type Progress } from '../../progress/merge'

/**
 * A tab's changes that have not reached the database. A page that closes abandons its IndexedDB transactions,
 * whereas localStorage is written before the next event: this is what keeps the last keystroke.
 */
export interface Journal {
  /** What other pages left behind. It stays where it is until `keep` succeeds. */
  recover(): Progress[]
  /** Replaces this tab's entry, and tells whether the browser accepted it. */
  keep(changes: Progress): boolean
  /** A tab of Établi 0.3.0 can't open today's database, so its journal is the only way out for what it types. */
  onOldTabChange(listener: (changes: Progress) => void): void
}

export function createJournal(storageName: string): Journal {
  const oldPrefix = `${storageName}:journal-1:`
  const prefix = `${storageName}:journal-2:`
  const ownKey = prefix + nanoid()
  const recovered = new Map<string, string>()

  function readEntry(key: string): Progress[] {
    try {
      const text = localStorage.getItem(key) ?? ''
      const changes = progressSchema.parse(JSON.parse(text))
      recovered.set(key, text)
      return [changes]
    } catch {
      return []
    }
  }

  return {
    recover() {
      try {
        return Object.keys(localStorage)
          .filter((key) => key.startsWith(prefix) || key.startsWith(oldPrefix))
          .flatMap(readEntry)
      } catch {
        return []
      }
    },

    onOldTabChange(listener) {
      window.addEventListener('storage', ({ key }) => {
        if (key?.startsWith(oldPrefix)) for (const changes of readEntry(key)) listener(changes)
      })
    },

    keep(changes) {
      try {
        if (changes.records.length + changes.drafts.length === 0) localStorage.removeItem(ownKey)
        else localStorage.setItem(ownKey, JSON.stringify(changes))
        // An entry that has changed since belongs to a tab that is still open.
        for (const [key, text] of recovered)
          if (localStorage.getItem(key) === text) localStorage.removeItem(key)
        recovered.clear()
        return true
      } catch {
        return false
      }
    },
  }
}
