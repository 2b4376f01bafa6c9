import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Dialect, SqliteAdapter, SqliteDialect, SqliteDriver, type SqliteDialectConfig } from 'kysely'

/** SQLite can roll a migration back, which Kysely does not assume: a kill then never leaves half the tables. */
class AtomicSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true
  }
}

/** On a full disk SQLite has already rolled back, and a second rollback's error would hide the first. */
class LenientSqliteDriver extends SqliteDriver {
  override async rollbackTransaction(
    ...call: Parameters<SqliteDriver['rollbackTransaction']>
  ): Promise<void> {
    await super.rollbackTransaction(...call).catch((error: Error) => {
      if (!error.message.includes('no transaction is active')) throw error
    })
  }
}

export async function sqliteDialect(folder: string, course: string): Promise<Dialect> {
  const { default: Sqlite } = await import('libsql')
  // The folder often sits in the course's repository.
  if (mkdirSync(folder, { recursive: true, mode: 0o700 })) writeFileSync(join(folder, '.gitignore'), '*\n')
  const path = join(folder, `${encodeURIComponent(course)}.sqlite`)
  closeSync(openSync(path, 'a', 0o600))
  const database = new Sqlite(path)
  // Not a write-ahead log: it holds acknowledged work until there is room to copy it into the file that people back up.
  database.exec(`
    pragma busy_timeout = 5000; pragma journal_mode = truncate; pragma synchronous = full;
    pragma foreign_keys = on; pragma secure_delete = on`)

  /** A transaction that is cut short may have written to the file, which its journal alone could then put right. */
  function close(): void {
    process.off('exit', close)
    if (database.inTransaction) database.exec('rollback')
    database.close()
  }
  process.on('exit', close)
  const config: SqliteDialectConfig = { database: { prepare: (text) => database.prepare(text), close } }
  return Object.assign(new SqliteDialect(config), {
    createAdapter: () => new AtomicSqliteAdapter(),
    createDriver: () => new LenientSqliteDriver(config),
  })
}
