import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely, Migration } from 'kysely'

export type Engine = 'sqlite' | 'postgres'

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder

const key: Column = (column) => column.notNull().primaryKey()
const required: Column = (column) => column.notNull()
const unique: Column = (column) => column.notNull().unique()
const mayBelongTo =
  (table: string): Column =>
  (column) =>
    column.references(`${table}.id`).onDelete('cascade')
const belongsTo =
  (table: string): Column =>
  (column) =>
    mayBelongTo(table)(column.notNull())

/** Milliseconds. Both drivers give this type as a number, where pg gives a `bigint` as a string. */
const time = 'double precision'

/** The tables that Better Auth expects, in the types that it writes on each engine. */
async function createTeacherTables({ schema }: Kysely<unknown>, engine: Engine): Promise<void> {
  const date = engine === 'postgres' ? 'timestamptz' : 'date'
  const table = (name: string): CreateTableBuilder<string> =>
    schema
      .createTable(name)
      .addColumn('id', 'text', key)
      .addColumn('createdAt', date, required)
      .addColumn('updatedAt', date, required)
  await table('user')
    .addColumn('name', 'text', required)
    .addColumn('email', 'text', unique)
    .addColumn('emailVerified', 'boolean', required)
    .addColumn('image', 'text')
    .execute()
  await table('session')
    .addColumn('userId', 'text', belongsTo('user'))
    .addColumn('token', 'text', unique)
    .addColumn('expiresAt', date, required)
    .addColumn('ipAddress', 'text')
    .addColumn('userAgent', 'text')
    .execute()
  await table('account')
    .addColumn('userId', 'text', belongsTo('user'))
    .addColumn('accountId', 'text', required)
    .addColumn('providerId', 'text', required)
    .addColumn('password', 'text')
    .addColumn('accessToken', 'text')
    .addColumn('refreshToken', 'text')
    .addColumn('idToken', 'text')
    .addColumn('accessTokenExpiresAt', date)
    .addColumn('refreshTokenExpiresAt', date)
    .addColumn('scope', 'text')
    .execute()
  await table('verification')
    .addColumn('identifier', 'text', required)
    .addColumn('value', 'text', required)
    .addColumn('expiresAt', date, required)
    .execute()
}

async function createClassTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('settings')
    .addColumn('name', 'text', key)
    .addColumn('value', 'text', required)
    .execute()
  await schema
    .createTable('invitations')
    .addColumn('tokenKey', 'text', key)
    .addColumn('purpose', 'text', required)
    .addColumn('teacherId', 'text', mayBelongTo('user'))
    .addColumn('expiresAt', time, required)
    .execute()
  await schema
    .createTable('classes')
    .addColumn('id', 'text', key)
    .addColumn('teacherId', 'text', belongsTo('user'))
    .addColumn('name', 'text', required)
    .addColumn('code', 'text', required)
    .addColumn('codeKey', 'text', unique)
    .addColumn('reveals', 'integer', required)
    .addColumn('createdAt', time, required)
    .execute()
  await schema
    .createTable('assignments')
    .addColumn('id', 'text', key)
    .addColumn('classId', 'text', belongsTo('classes'))
    .addColumn('title', 'text', required)
    .addColumn('exercises', 'text', required)
    .addColumn('dueAt', time)
    .addColumn('createdAt', time, required)
    .execute()
  await schema
    .createTable('learners')
    .addColumn('id', 'text', key)
    .addColumn('classId', 'text', mayBelongTo('classes'))
    .addColumn('name', 'text')
    .addColumn('nameKey', 'text')
    .addColumn('codeKey', 'text', (column) => column.unique())
    .addColumn('version', 'integer', required)
    .addColumn('bytes', 'integer', required)
    .addColumn('createdAt', time, required)
    .addUniqueConstraint('learners_name', ['classId', 'nameKey'])
    .execute()
  await schema
    .createTable('devices')
    .addColumn('tokenKey', 'text', key)
    .addColumn('learnerId', 'text', belongsTo('learners'))
    .execute()
  await schema.createIndex('devices_learner').on('devices').column('learnerId').execute()
}

async function createWorkTables({ schema }: Kysely<unknown>): Promise<void> {
  const table = (name: string): CreateTableBuilder<string, 'learnerId'> =>
    schema.createTable(name).addColumn('learnerId', 'text', belongsTo('learners'))
  // Large columns come last: SQLite then reads the others without walking through them.
  await table('records')
    .addColumn('id', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('exercise', 'text', required)
    .addColumn('language', 'text', required)
    .addColumn('revision', 'text', required)
    .addColumn('status', 'text')
    .addColumn('tests', 'text', required)
    .addColumn('hints', 'integer', required)
    .addColumn('madeAt', time, required)
    .addColumn('receivedAt', time, required)
    .addColumn('body', 'text', required)
    .addPrimaryKeyConstraint('records_key', ['learnerId', 'id'])
    .execute()
  await table('drafts')
    .addColumn('key', 'text', required)
    .addColumn('version', 'text', required)
    .addColumn('body', 'text', required)
    .addPrimaryKeyConstraint('drafts_key', ['learnerId', 'key'])
    .execute()
  await table('gradings')
    .addColumn('recordId', 'text', required)
    .addColumn('exercise', 'text', required)
    .addColumn('language', 'text', required)
    .addColumn('claimed', 'integer', required)
    .addColumn('turn', 'integer')
    .addColumn('queuedAt', time, required)
    .addColumn('freeAt', time, required)
    .addColumn('lease', 'text')
    .addColumn('faults', 'integer', required)
    .addColumn('verification', 'text', required)
    .addColumn('revision', 'text')
    .addColumn('verdict', 'text')
    .addPrimaryKeyConstraint('gradings_key', ['learnerId', 'recordId'])
    .execute()
  await table('reveals').addColumn('exercise', 'text', required).addColumn('at', time, required).execute()
  await schema.createIndex('gradings_queue').on('gradings').columns(['turn', 'queuedAt']).execute()
  await schema
    .createIndex('gradings_solvers')
    .on('gradings')
    .columns(['exercise', 'verification', 'claimed', 'learnerId'])
    .execute()
  await schema.createIndex('reveals_learner').on('reveals').column('learnerId').execute()
}

/** Run in the order of their names. One that has been released is never edited: a change is a new one. */
export function migrations(engine: Engine): Record<string, Migration> {
  return {
    '001-classes': {
      async up(database) {
        await createTeacherTables(database, engine)
        await createClassTables(database)
        await createWorkTables(database)
      },
    },
  }
}
