import { openDB, type DBSchema, type IDBPDatabase } from 'idb'
import { applyEdit, draftKey, draftSchema, type Draft } from '../../progress/drafts'
import type { Progress } from '../../progress/merge'
import { recordSchema, type ProgressRecord } from '../../progress/records'

interface Schema extends DBSchema {
  records: { key: string; value: ProgressRecord }
  drafts: { key: string; value: Draft }
}

export interface Database {
  read(): Promise<Progress>
  /** Stores all of the changes or none. Returns them with the texts that they displaced. */
  write(changes: Progress): Promise<Progress>
}

export function createDatabase(name: string): Database {
  let connection: IDBPDatabase<Schema> | undefined

  function disconnect(): void {
    connection?.close()
    connection = undefined
  }

  async function connect(): Promise<IDBPDatabase<Schema>> {
    connection ??= await openDB<Schema>(name, 1, {
      upgrade(database, from) {
        if (from < 1) {
          database.createObjectStore('records', { keyPath: 'id' })
          database.createObjectStore('drafts')
        }
      },
      blocking: disconnect,
      terminated: disconnect,
    })
    return connection
  }

  return {
    async read() {
      const database = await connect()
      const [records, drafts] = await Promise.all([database.getAll('records'), database.getAll('drafts')])
      // What this release can't read stays in the database for one that can.
      return {
        records: records.filter((record) => recordSchema.safeParse(record).success),
        drafts: drafts.filter((draft) => draftSchema.safeParse(draft).success),
      }
    },

    async write(changes) {
      const transaction = (await connect()).transaction(['records', 'drafts'], 'readwrite')
      const records = [...changes.records]
      async function put(): Promise<void> {
        const drafts = transaction.objectStore('drafts')
        const merged = new Map<string, Draft>()
        for (const incoming of changes.drafts) {
          const key = draftKey(incoming)
          const { draft, displaced } = applyEdit(merged.get(key) ?? (await drafts.get(key)), incoming)
          merged.set(key, draft)
          if (displaced) records.push(displaced)
        }
        // Records first: no draft is overwritten before the text that it displaces is in.
        await Promise.all(records.map((record) => transaction.objectStore('records').put(record)))
        await Promise.all([...merged].map(([key, draft]) => drafts.put(draft, key)))
      }
      await Promise.all([put(), transaction.done])
      return { records, drafts: changes.drafts }
    },
  }
}
