import { openDB, type DBSchema, type IDBPDatabase } from 'idb'
import { applyEdit, draftKey, draftSchema, type Draft } from '../../progress/drafts'
import type { Progress } from '../../progress/merge'
import { recordSchema } from '../../progress/records'

/** Values are parsed as they are read: an earlier or a later release may have written them. */
interface Schema extends DBSchema {
  records: { key: string; value: unknown }
  drafts: { key: string; value: unknown }
}

export interface Database {
  read(): Promise<Progress>
  /** Stores all of the changes or none. Returns them with the texts that they displaced. */
  write(changes: Progress): Promise<Progress>
}

/**
 * Version 2 has the stores of version 1, and rewrites nothing, so a full disk can't fail the upgrade. The new number
 * shuts out the tabs of Établi 0.3.0, which would take a draft made of files for an empty one, and overwrite it.
 */
const version = 2

export function createDatabase(name: string): Database {
  let connection: IDBPDatabase<Schema> | undefined

  function disconnect(): void {
    connection?.close()
    connection = undefined
  }

  async function connect(): Promise<IDBPDatabase<Schema>> {
    connection ??= await openDB<Schema>(name, version, {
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
        records: records.flatMap((record) => recordSchema.safeParse(record).data ?? []),
        drafts: drafts.flatMap((draft) => draftSchema.safeParse(draft).data ?? []),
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
          const held = merged.get(key) ?? draftSchema.safeParse(await drafts.get(key)).data
          const { draft, displaced } = applyEdit(held, incoming)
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
