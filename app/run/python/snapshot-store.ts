import { type IDBPDatabase, openDB } from 'idb'
import type { SnapshotStore } from '../../../runner/python/snapshot'
import { release } from '../../../runner/sandbox/release'

const store = 'snapshot'

/** One snapshot per course, in a database of its own: the learner's work never waits behind it. */
export function snapshotStore(storageName: string, version: string): SnapshotStore {
  async function withDatabase<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    const database = await openDB(`${storageName}:python`, 1, {
      upgrade: (created) => void created.createObjectStore(store),
    })
    return work(database).finally(() => database.close())
  }

  return {
    read: () => withDatabase((database) => database.get(store, version)),
    write: (snapshot) =>
      withDatabase(async (database) => {
        const { store: entries, done } = database.transaction(store, 'readwrite')
        await Promise.all([entries.clear(), entries.put(snapshot, version), done])
      }),
    // A frame gets its copy as the message is posted.
    done: release,
  }
}
