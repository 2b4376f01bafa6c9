import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { sql } from 'kysely'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openDatabase } from '../../server/database/open'
import { folderWith } from '../cli/command'
import { serve } from './command'
import { cheat, claim, courseOf, doubling, smallCourse } from './course'
import { teacherWithClass } from './people'
import { hasPostgres, newPostgresDatabase } from './postgres'
import { patiently, queueOf, serverOn } from './servers'

// One realm per submission rather than two: the queue is what is under test.
const { 'piste/doubler/typescript/hidden.test.ts': _, ...files } = smallCourse()
const course = await courseOf(files)
const wrong = cheat.replace('n < 3', 'n < 2')

/** The database itself lists each verdict that is written, so one that overwrote another would show. */
const audits = {
  sqlite: [
    `create trigger audit after update of verdict on gradings
     begin insert into written values (new."recordId", new.verification); end`,
  ],
  postgres: [
    `create function audit() returns trigger language plpgsql as
     $$ begin insert into written values (new."recordId", new.verification); return null; end $$`,
    'create trigger audit after update of verdict on gradings for each row execute function audit()',
  ],
}

async function burst(servers: number, url?: string) {
  const folder = folderWith(files)
  // A killed server can't remove its temporary folders.
  vi.stubEnv('TMPDIR', folderWith())
  onTestFinished(() => void vi.unstubAllEnvs())
  async function start(port?: string) {
    const server = await serve(folder, { database: url, port })
    onTestFinished(() => server.stop())
    return server
  }
  const all = await Promise.all(Array.from({ length: servers }, () => start()))
  const database = await openDatabase({ folder: join(folder, '.etabli/data'), url }, course.id)
  onTestFinished(() => database.destroy())
  for (const statement of [
    'create table written (id text, verification text)',
    ...audits[url ? 'postgres' : 'sqlite'],
  ])
    await sql.raw(statement).execute(database)
  const written = async () => (await sql`select * from written`.execute(database)).rows

  const group = await teacherWithClass(all[0].url, all[0].link)
  const learners = await Promise.all(Array.from({ length: 6 }, (_, index) => group.join(`Élève ${index}`)))
  for (const [index, learner] of learners.entries()) learner.url = all[index % servers].url
  // Each has a text of its own, so each is run.
  const submissions = Array.from({ length: 36 }, (_, index) => ({
    learner: learners[index % 6],
    attempt: claim(course, `${index % 7 ? doubling.solution : wrong}// ${index}`),
    expected: index % 7 ? 'verified' : 'rejected',
  }))

  const acknowledged = new Set<(typeof submissions)[number]>()
  let killed: Promise<void> | undefined
  async function send(submission, index: number) {
    await delay(index * 15)
    await submission.learner.submit(submission.attempt).then(
      () => acknowledged.add(submission),
      (error) => expect(killed, String(error)).toBeDefined(),
    )
    if (acknowledged.size === 18) killed ??= all[0].stop('SIGKILL')
  }
  await Promise.all(submissions.slice(0, 6).map(send))
  await expect.poll(written, patiently).not.toEqual([])
  await Promise.all(submissions.slice(6).map(send))
  await killed
  // The kill found submissions in every state: graded, leased, acknowledged without a verdict, and not received.
  expect((await written()).length).toBeLessThan(16)
  expect(acknowledged.size).toBeLessThan(submissions.length)
  expect(
    await database.selectFrom('gradings').select('lease').where('lease', 'is not', null).execute(),
  ).not.toEqual([])
  const stored = await database.selectFrom('gradings').select('recordId').execute()
  expect(stored.map(({ recordId }) => recordId)).toEqual(
    expect.arrayContaining([...acknowledged].map(({ attempt }) => attempt.id)),
  )

  // Most of the wait for the killed server's leases to end is skipped.
  await sql`update gradings set "freeAt" = "freeAt" - 7000 where lease is not null`.execute(database)
  await start(new URL(all[0].url).port)
  // As the page does with what was not acknowledged, though some of it may have been stored.
  for (const submission of submissions)
    if (!acknowledged.has(submission)) await submission.learner.submit(submission.attempt)
  await queueOf(database).toEqual([])
  expect((await written()).map(({ id, verification }) => `${id} ${verification}`).sort()).toEqual(
    submissions.map(({ attempt, expected }) => `${attempt.id} ${expected}`).sort(),
  )
}

test('the one file of a stopped server is a whole back-up', async () => {
  const [folder, elsewhere] = [folderWith(files), folderWith()]
  const server = await serve(folder)
  onTestFinished(() => server.stop())
  const { teacher, join: enter, row } = await teacherWithClass(server.url, server.link)
  await enter('Élève')
  await server.stop()
  const name = `${course.id}.sqlite`
  copyFileSync(join(folder, '.etabli/data', name), join(elsewhere, name))
  teacher.url = (await serverOn({ folder: elsewhere }, course)).url
  expect(await row('Élève')).toBeDefined()
})

test('a burst of submissions and a kill: each gets exactly one verdict', { timeout: 120_000 }, () => burst(1))

test.skipIf(!hasPostgres)('the same with two servers on one PostgreSQL', { timeout: 120_000 }, async () =>
  burst(2, await newPostgresDatabase()),
)
