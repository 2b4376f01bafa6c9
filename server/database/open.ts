import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Dialect, Kysely, Migrator, PostgresDialect, SqliteAdapter, SqliteDialect } from 'kysely'
import { AuthorError } from '../../course/problems'
import { type Engine, migrations } from './migrations'
import type { Database, Tables } from './tables'

export interface Storage {
  /** Where the SQLite file goes. */
  folder: string
  /** A PostgreSQL URL, which takes the folder's place. */
  url?: string
}

export function engineOf({ url }: Storage): Engine {
  return url ? 'postgres' : 'sqlite'
}

/** SQLite can roll a migration back, which Kysely does not assume: a kill then never leaves half the tables. */
class AtomicSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true
  }
}

async function sqliteDialect(folder: string, course: string): Promise<Dialect> {
  const { default: Sqlite } = await import('libsql')
  // The folder often sits in the course's repository.
  if (mkdirSync(folder, { recursive: true, mode: 0o700 })) writeFileSync(join(folder, '.gitignore'), '*\n')
  const path = join(folder, `${encodeURIComponent(course)}.sqlite`)
  closeSync(openSync(path, 'a', 0o600))
  const database = new Sqlite(path)
  database.exec(`
    pragma busy_timeout = 5000; pragma journal_mode = wal; pragma synchronous = full;
    pragma foreign_keys = on; pragma secure_delete = on`)

  /** The latest writes sit in a second file, which someone who copies a stopped server's database would leave behind. */
  function close(): void {
    process.off('exit', close)
    if (database.inTransaction) database.exec('rollback')
    database.exec('pragma wal_checkpoint(truncate)')
    database.close()
  }
  process.on('exit', close)
  const dialect = new SqliteDialect({ database: { prepare: (text) => database.prepare(text), close } })
  return Object.assign(dialect, { createAdapter: () => new AtomicSqliteAdapter() })
}

async function postgresDialect(connectionString: string): Promise<Dialect> {
  if (!/^postgres(ql)?:\/\//.test(connectionString))
    throw new Error('l’adresse doit commencer par postgres://')
  const { default: pg } = await import('pg')
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 10_000 })
  // A lost connection fails its query and is replaced. Unheard, its event would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}))
  return new PostgresDialect({ pool })
}

/** The stored value. The first server to ask stores its own. */
export async function setting(database: Database, name: string, value: string): Promise<string> {
  await database
    .insertInto('settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
  const row = database.selectFrom('settings').select('value').where('name', '=', name)
  return (await row.executeTakeFirstOrThrow()).value
}

async function connect(storage: Storage, course: string): Promise<Database> {
  const dialect = await (storage.url ? postgresDialect(storage.url) : sqliteDialect(storage.folder, course))
  const db = new Kysely<Tables>({ dialect })
  const provider = { getMigrations: async () => migrations(engineOf(storage)) }
  const { error } = await new Migrator({ db, provider }).migrateToLatest()
  if (error) throw error
  return db
}

export async function openDatabase(storage: Storage, course: string): Promise<Database> {
  const place = storage.url ? 'DATABASE_URL' : `« ${storage.folder} »`
  const database = await connect(storage, course).catch(({ message, code }: NodeJS.ErrnoException) => {
    throw new AuthorError(
      message.includes('previously executed migration')
        ? `La base de ${place} vient d’une version plus récente d’Établi : mets Établi à jour.`
        : `La base de ${place} ne s’ouvre pas : ${message || code}.`,
    )
  })
  const owner = await setting(database, 'course', course)
  if (owner !== course)
    throw new AuthorError(`La base de ${place} est celle du cours « ${owner} » : il en faut une par cours.`)
  return database
}
