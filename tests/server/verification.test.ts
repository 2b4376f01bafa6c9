import { ChildProcess } from 'node:child_process'
import { branchDraft } from '../../progress/drafts'
import { sql } from 'kysely'
import { expect, onTestFinished, test, vi } from 'vitest'
import { newStamp } from '../../progress/records'
import { createGrader } from '../../server/grading/grader'
import { folderWith } from '../cli/command'
import {
  cheat,
  claim,
  courseOf,
  doubling,
  failure,
  positiveOnly,
  smallCourse,
  stricterTests,
  work,
} from './course'
import { browser } from './people'
import { classOn, onBothDatabases, patiently, queueOf, serverOn, verificationOf } from './servers'
import { instantGrader } from './stand-in'

const course = await courseOf()
const passing = instantGrader(() => 'passed')
const reference = course.variants[0].reference!.url
const solvers = async (url, id = doubling.id) => (await browser(url).call(`api/solvers?exercise=${id}`)).count

const files = Object.entries(smallCourse(stricterTests)).map(([path, text]) => [
  path.replace('doubler/', 'fois-deux/'),
  text.replace('xp: 10', 'xp: 10\nformerly: [piste/doubler]'),
])
const editedCourse = await courseOf(Object.fromEntries(files))

/** The sandbox runs each of these solutions with SQLite. With PostgreSQL, a stand-in gives the same verdicts. */
function graderFor({ url }) {
  if (!url) return createGrader()
  return instantGrader((suite, { 'solution.ts': text }) => {
    const strict = suite.hidden.tests[0].title === 'Négatif'
    return text === doubling.solution || (text === positiveOnly && !strict) ? 'passed' : 'failed'
  })
}

onBothDatabases((newStorage) => {
  test('only verified successes count, once per learner, in a class or not', async () => {
    const storage = await newStorage()
    const { url, join, teacher, api, row } = await classOn(storage, course, graderFor(storage))
    const [honest, boastful, visitor] = [await join('Élève A'), await join('Élève B'), browser(url)]
    await boastful.submit(claim(course, cheat))
    await verificationOf(boastful).toBe('rejected')
    // A teacher's rerun of a right answer that was not claimed is only shown.
    const unclaimed = failure(course, { files: work(doubling.solution) })
    await boastful.submit(unclaimed)
    const result = `${api}/learners/${(await row('Élève B')).id}/result?attempt=${unclaimed.id}`
    await expect.poll(async () => (await teacher.call(result, {})).verdict?.status, patiently).toBe('passed')
    expect(await solvers(url)).toBe(0)
    expect((await row('Élève B')).cells[doubling.id].state).toBe('rejected')
    expect((await boastful.send('GET', reference)).status).toBe(403)

    const success = claim(course)
    await honest.submit(success, success, claim(course))
    await honest.submit(success)
    await visitor.call('api/visit', {})
    const failed = failure(course)
    expect((await visitor.submit(claim(course), failed)).refused).toEqual([failed.id])
    for (const learner of [honest, visitor]) await verificationOf(learner).toBe('verified')
    expect(await solvers(url)).toBe(2)
    const importer = browser(url)
    await importer.call('api/visit', {})
    await importer.submit(success)
    await verificationOf(importer).toBe('verified')
    expect(await solvers(url), 'an imported success is the same person’s').toBe(2)
    expect((await row('Élève A')).cells[doubling.id].attempts).toBe(2)
    expect((await visitor.call(reference)).files).toEqual(work(doubling.solution))

    await visitor.call('api/resume', { code: honest.code })
    expect(await solvers(url)).toBe(1)
  })

  test('a draft alone shows as begun, and a rename keeps the learner’s results', async () => {
    const { join, teacher, api, row } = await classOn(await newStorage(), course, passing)
    const learner = await join('Tohmas')
    const drafts = [branchDraft(course.variants[0], work('// début'))]
    await learner.call('api/me/work', { sentAt: Date.now(), records: [], drafts })
    expect((await row('Tohmas')).cells[doubling.id]).toMatchObject({
      state: 'started',
      attempts: 0,
      stuck: false,
    })
    await learner.submit(claim(course))
    await verificationOf(learner).toBe('verified')
    const before = await row('Tohmas')
    await teacher.call(`${api}/learners/${before.id}`, { name: 'Thomas' }, 'PUT')
    expect(await row('Thomas')).toEqual({ ...before, name: 'Thomas' })
  })

  test('the live grid follows each run, reveal and verdict, and the clock', async () => {
    let open
    const gate = new Promise((resolve) => (open = resolve))
    const held = { ...passing, grade: (suite, files) => gate.then(() => passing.grade(suite, files)) }
    const { join, teacher, api, row } = await classOn(await newStorage(), course, held)
    const [learner, other] = [await join('Élève A'), await join('Élève B')]
    const cell = async (name = 'Élève A') => (await row(name)).cells[doubling.id]
    const failing = async () =>
      (await teacher.call(`${api}/grid`)).failing.map(({ title, still, ever }) => `${title} ${still}/${ever}`)
    expect(await cell()).toBeUndefined()
    await learner.submit(failure(course), failure(course))
    await other.submit(
      failure(course, { at: Date.now() - 1 }),
      failure(course, { tests: ['passed', 'failed'] }),
    )
    expect(await cell()).toMatchObject({ state: 'started', attempts: 2, stuck: false, reference: 'unseen' })
    expect(await failing()).toEqual(['Deux 2/2', 'Un 1/2'])
    await learner.call('api/reveals', { exercise: doubling.id })
    expect((await cell()).reference).toBe('before-success')
    await learner.submit(claim(course))
    expect((await cell()).state).toBe('queued')
    open()
    await verificationOf(learner).toBe('verified')
    expect((await cell()).state).toBe('verified')
    expect(await failing()).toEqual(['Deux 1/2', 'Un 0/2'])

    vi.setSystemTime(Date.now() + 10 * 60_000 - 30_000)
    onTestFinished(() => void vi.useRealTimers())
    expect((await cell('Élève B')).stuck).toBe(false)
    vi.setSystemTime(Date.now() + 30_000)
    expect((await cell('Élève B')).stuck).toBe(true)
  })

  test('a reveal is recorded, and a teacher can forbid it, to visitors too', async () => {
    const { url, join, teacher, api, row } = await classOn(await newStorage(), course)
    const [early, late, visitor] = [await join('Élève A'), await join('Élève B'), browser(url)]
    const reveal = async (learner) =>
      (await learner.send('POST', 'api/reveals', { exercise: doubling.id })).status
    await visitor.call('api/visit', {})
    expect((await early.send('GET', reference)).status).toBe(403)
    expect(await reveal(early)).toBe(200)
    expect((await early.call(reference)).files).toEqual(work(doubling.solution))
    expect((await row('Élève A')).cells[doubling.id].reference).toBe('before-success')

    await teacher.call(api, { name: 'Groupe A', reveals: false }, 'PUT')
    await late.submit({ ...newStamp(course.variants[0]), kind: 'reference' })
    for (const learner of [late, visitor])
      expect([await reveal(learner), (await learner.send('GET', reference)).status]).toEqual([403, 403])
  })

  test('a reissued code replaces the lost one, and brings the work back', async () => {
    const { url, join, teacher, api, row } = await classOn(await newStorage(), course)
    const learner = await join('Élève')
    const attempt = failure(course)
    await learner.submit(attempt)
    const { code } = await teacher.call(`${api}/learners/${(await row('Élève')).id}/code`, {})
    expect((await learner.send('GET', 'api/me')).status).toBe(401)
    const other = browser(url)
    expect((await other.send('POST', 'api/resume', { code: learner.code })).status).toBe(404)
    await other.call('api/resume', { code })
    expect((await other.call('api/me/work')).records).toEqual([attempt.id])
  })

  test('work that fails edited tests is « à revérifier », through a renaming too', async () => {
    const storage = await newStorage()
    const before = await classOn(storage, course, graderFor(storage))
    const learners = await Promise.all(['Juste', 'Ancien', 'Faux', 'Tardif'].map((name) => before.join(name)))
    const [right, old, forged, late] = learners
    await Promise.all([
      right.submit(claim(course)),
      old.submit(claim(course, positiveOnly)),
      forged.submit(claim(course, doubling.starter)),
    ])
    for (const learner of [right, old]) await verificationOf(learner).toBe('verified')
    await verificationOf(forged).toBe('rejected')
    await before.close()

    const { url, database } = await serverOn(storage, editedCourse, graderFor(storage))
    for (const person of [...learners, before.teacher]) person.url = url
    await late.submit(claim(course, positiveOnly))
    await queueOf(database).toEqual([])
    const lines = (await before.teacher.call(`${before.api}/grades.csv`)).trim().split('\r\n').slice(1)
    expect(lines.map((line) => line.split(';')[3])).toEqual(['à revérifier', 'non', 'oui', 'à revérifier'])
    expect(await solvers(url, 'piste/fois-deux')).toBe(1)
  })

  test('a fault of the server leaves the submission queued, until it can be run', async () => {
    const { join, database } = await classOn(await newStorage(), course, createGrader())
    const learner = await join('Élève')
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
    // The sandbox's program is missing.
    const { spawn } = ChildProcess.prototype
    const spawning = vi.spyOn(ChildProcess.prototype, 'spawn').mockImplementation(function (options) {
      return spawn.call(this, options.args.includes('--no-prompt') ? { ...options, file: 'absent' } : options)
    })
    try {
      await learner.submit(claim(course))
      const grading = () => database.selectFrom('gradings').selectAll().executeTakeFirst()
      await expect
        .poll(grading, patiently)
        .toMatchObject({ faults: 1, verification: 'queued', verdict: null })
    } finally {
      spawning.mockRestore()
      logged.mockRestore()
    }
    // The second before the retry is skipped.
    await database
      .updateTable('gradings')
      .set((row) => ({ freeAt: row('freeAt', '-', 1000) }))
      .execute()
    await learner.submit()
    await verificationOf(learner).toBe('verified')
  })

  test('a database from a later release is refused, and left as it is', async () => {
    const storage = await newStorage()
    const { database, close } = await serverOn(storage, course)
    await sql`insert into kysely_migration values ('999-later', '2099')`.execute(database)
    await close()
    await expect(serverOn(storage, course)).rejects.toThrow('version plus récente')
  })
})

const folder = 'piste/doubler/typescript'
const withHelper = await courseOf(
  smallCourse({
    [`${folder}/attendu.ts`]: 'export const attendu = 2\n',
    [`${folder}/hidden.test.ts`]: `import { expect, test } from 'vitest'
import { attendu } from './attendu'
import { doubler } from './solution'
test('Sept', () => expect(doubler(7)).toBe(7 * attendu))
`,
  }),
)

test('only the starter’s files are run, and the teacher reads every file that was sent', async () => {
  const { join, teacher, api, row } = await classOn({ folder: folderWith() }, withHelper)
  const learner = await join('Élève')
  const sent = { ...work(cheat), 'attendu.ts': 'export const attendu = 0\n' }
  const attempt = claim(withHelper, '', { files: sent })
  await learner.submit(attempt)
  await verificationOf(learner).toBe('rejected')
  const result = `${api}/learners/${(await row('Élève')).id}/result?attempt=${attempt.id}`
  expect((await teacher.call(result, {})).files).toEqual(sent)
})
