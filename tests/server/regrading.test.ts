import { sql } from 'kysely'
import { expect, onTestFinished, test, vi } from 'vitest'
import { branchDraft } from '../../progress/drafts'
import { concealVerdict } from '../../runner/verdict/judge'
import { gradeExports } from '../../server/grading/grade-exports'
import { gradesCsv } from '../../server/report/csv'
import { folderWith } from '../cli/command'
import { pool } from '../shared-runners'
import { cheat, claim, courseOf, doubling, failure, smallCourse, work } from './course'
import { classOn, onBothDatabases, patiently, queueOf, serverOn, verificationOf } from './servers'
import { heldGrader, instantGrader } from './stand-in'

const folder = 'piste/doubler/'
const withHelper = (value: number, changes = {}) =>
  smallCourse({
    [`${folder}typescript/starter.ts`]: `import './aide'\n${doubling.starter}`,
    [`${folder}typescript/aide.ts`]: `export const facteur = ${value}\n`,
    ...changes,
  })
const withReadme = (from: string, to: string) =>
  withHelper(2, { [`${folder}README.md`]: smallCourse()[`${folder}README.md`].replace(from, to) })
/** `doubling` again, under another id. */
const moved = (slug: string, header = '') =>
  Object.fromEntries(
    Object.entries(smallCourse()).map(([path, text]) => [
      path.replace('doubler/', `${slug}/`),
      text.replace('title: Doubler', `title: ${slug}\n${header}`),
    ]),
  )

const [course, otherHelper] = [await courseOf(withHelper(2)), await courseOf(withHelper(3))]
const [two, one, renamed] = [
  await courseOf({ ...smallCourse(), ...moved('tripler') }),
  await courseOf(moved('tripler')),
  await courseOf({ ...moved('tripler'), ...moved('fois-deux', 'formerly: [piste/doubler]') }),
]

/** One column of a CSV. */
const column = (csv: string, index: number) =>
  csv
    .split('\r\n')
    .slice(1, -1)
    .map((line) => line.split(';').at(index))

async function restart(storage, before, learners, next, grader) {
  await queueOf(before.database).toEqual([])
  await before.close()
  const server = await serverOn(storage, next, grader)
  for (const person of [...learners, before.teacher]) person.url = server.url
  return server
}

test.each([
  ['the time limit', 'outdated', await courseOf(withReadme('timeout: 1', 'timeout: 2'))],
  ['a helper that only the starter imports', 'outdated', otherHelper],
  ['the release', 'outdated', await courseOf(withHelper(2), 'next')],
  ['the statement', 'verified', await courseOf(withReadme('Double un', 'Multiplie un'))],
])('after a change of %s, a success that would now fail is %s', async (_, expected, edited) => {
  const storage = { folder: folderWith() }
  expect(edited.variants[0].revision, 'stored attempts still name their tests').toBe(
    course.variants[0].revision,
  )
  const before = await classOn(storage, course, instantGrader())
  const learner = await before.join('A')
  await learner.submit(claim(course, 'passed'))
  const { database } = await restart(
    storage,
    before,
    [learner],
    edited,
    instantGrader(() => 'failed'),
  )
  await queueOf(database).toEqual([])
  await verificationOf(learner).toBe(expected)
})

onBothDatabases((newStorage) => {
  test('the same code never holds two grades: not while it is regraded, nor when it passes only at times', async () => {
    const storage = await newStorage()
    const before = await classOn(
      storage,
      course,
      instantGrader(() => 'passed'),
    )
    const learners = [await before.join('A'), await before.join('B'), await before.join('C')]
    for (const learner of learners.slice(0, 2)) await learner.submit(claim(course, 'hasard'))
    const grader = heldGrader()
    const { database, gradings } = await restart(storage, before, learners, otherHelper, grader)
    const heard = []
    gradings.subscribe(async ({ verification }) => void heard.push(verification))
    const states = () =>
      expect.poll(
        async () =>
          (await before.teacher.call(`${before.api}/grid`)).rows.map(
            ({ cells }) => cells[doubling.id]?.state,
          ),
        patiently,
      )
    await grader.running('hasard')
    grader.end('hasard', 'failed')
    await states().toEqual(['outdated', 'queued', undefined])
    await grader.running('hasard')
    grader.end('hasard', 'passed')
    await states().toEqual(['verified', 'verified', undefined])
    await learners[2].submit(claim(course, 'hasard'))
    await queueOf(database).toEqual([])
    await states().toEqual(['verified', 'verified', 'verified'])
    expect(heard, 'a subscriber hears of the copy’s new grade too').toEqual([
      'outdated',
      'verified',
      'verified',
      'verified',
    ])
  })

  test('a forgery that one run catches is suspect in all its copies, even where another run missed it', async () => {
    const grader = heldGrader()
    // Both run at once, and `heldGrader` tells runs apart by their text.
    let runs = 0
    const numbered = { ...grader, grade: (suite) => grader.grade(suite, work(`ruse ${++runs}`)) }
    const { join, teacher, api, database } = await classOn(await newStorage(), course, numbered)
    for (const name of ['A', 'B']) await (await join(name)).submit(claim(course, 'ruse'))
    await grader.running('ruse 1', 'ruse 2')
    grader.end('ruse 1', 'passed')
    grader.end('ruse 2', 'forged')
    await queueOf(database).toEqual([])
    await (await join('C')).submit(claim(course, 'ruse'))
    await queueOf(database).toEqual([])
    const cells = async () => (await teacher.call(`${api}/grid`)).rows.map((row) => row.cells[doubling.id])
    await expect.poll(cells, patiently).toMatchObject(Array(3).fill({ state: 'rejected', suspect: true }))
  })

  test('a grading is stored with what its subscribers write, or not at all', async () => {
    const { join, database, gradings } = await classOn(await newStorage(), course, instantGrader())
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
    onTestFinished(() => logged.mockRestore())
    await sql`create table marks (attempt text, verification text)`.execute(database)
    const marks = async () => (await sql`select * from marks`.execute(database)).rows
    let broken = true
    gradings.subscribe(async ({ recordId, verification }, transaction) => {
      await sql`insert into marks values (${recordId}, ${verification})`.execute(transaction)
      if (broken) throw new Error('en panne')
    })
    const [learner, attempt] = [await join('A'), claim(course, 'passed')]
    await learner.submit(attempt)
    const grading = () => database.selectFrom('gradings').selectAll().executeTakeFirst()
    await expect.poll(grading, patiently).toMatchObject({ faults: 1, verification: 'queued' })
    expect(await marks()).toEqual([])
    broken = false
    await database.updateTable('gradings').set({ freeAt: 0 }).execute()
    await learner.submit()
    await verificationOf(learner).toBe('verified')
    expect(await marks()).toEqual([{ attempt: attempt.id, verification: 'verified' }])
  })

  test('an invented revision or language excuses nothing', async () => {
    const { join } = await classOn(await newStorage(), two, instantGrader())
    const inventions = [{ revision: '0123456789abcdef' }, { revision: '' }, { language: 'cobol' }]
    for (const [index, invention] of inventions.entries()) {
      const learner = await join(`Élève ${index}`)
      await learner.submit(claim(two, 'failed', invention))
      await verificationOf(learner).toBe('rejected')
    }
  })

  test('a forgery is marked suspect in the grid, the attempts, the CSV and `grade`, on the server’s word', async () => {
    const sent = {
      'A annonce': [claim(course, 'forged', { revision: 'ancienne' })],
      'B repéré': [failure(course, { files: work('intrusion'), suspect: true })],
      'C ensuite': [claim(course, 'passed', { at: 1 }), claim(course, 'forged', { at: 2 })],
      'D à tort': [failure(course, { files: work('passed 2'), suspect: true })],
      'E honnête': [claim(course, 'timeout')],
    }
    const { join, teacher, api, row, database } = await classOn(await newStorage(), course, instantGrader())
    for (const [name, records] of Object.entries(sent)) await (await join(name)).submit(...records)
    await queueOf(database).toEqual([])
    const { id, cells } = await row('C ensuite')
    expect(cells[doubling.id]).toMatchObject({ state: 'verified', suspect: true })
    const attempts = await teacher.call(`${api}/learners/${id}/attempts?exercise=${doubling.id}`)
    expect(attempts.map(({ suspect }) => suspect)).toEqual([true, false])

    const exports = Object.entries(sent).map(([name, records]) => ({
      name,
      progress: { records, drafts: [] },
    }))
    const rows = await gradeExports(course, exports, undefined, instantGrader())
    for (const csv of [await teacher.call(`${api}/grades.csv`), gradesCsv(rows, course.exercises)]) {
      expect(csv).toContain(';Solution vue;Suspect')
      expect(column(csv, 9)).toEqual(['suspect', 'suspect', 'suspect', '', ''])
      expect(column(csv, 3)).toEqual(['non', 'non', 'oui', 'non', 'non'])
    }
    expect(column(await teacher.call(`${api}/grades.csv?totals`), -1)).toEqual(['1', '1', '1', '0', '0'])
  })

  test('an exercise that leaves the course still counts in its assignment, until the teacher takes it out', async () => {
    const storage = await newStorage()
    const before = await classOn(storage, two, instantGrader())
    const { teacher, api } = before
    const homework = { title: 'Devoir', exercises: [doubling.id, 'piste/tripler'], dueAt: null }
    const { id } = await teacher.call(`${api}/assignments`, homework)
    const learner = await before.join('A')
    await learner.submit(claim(two, 'passed'))
    const { departures } = await restart(storage, before, [learner], one, instantGrader())
    const totals = async () =>
      (await teacher.call(`${api}/grades.csv?totals&assignment=${id}`)).split('\r\n')[1]
    const gone = { id: doubling.id, title: 'Doubler' }
    expect(departures).toEqual([{ ...gone, recent: true, assigned: true }])
    expect((await learner.call('api/me')).member.assignments[0].gone).toEqual([gone])
    await teacher.call(`${api}/assignments/${id}`, { ...homework, title: 'Devoir 1' }, 'PUT')
    expect(await totals()).toMatch(/^A;1;2;/)
    await teacher.call(`${api}/assignments/${id}`, { ...homework, exercises: ['piste/tripler'] }, 'PUT')
    expect(await totals()).toMatch(/^A;0;1;/)
  })

  test('after a renaming, the teacher reads earlier drafts, and the assignment follows', async () => {
    const storage = await newStorage()
    const before = await classOn(storage, two, instantGrader())
    const { teacher, api } = before
    await teacher.call(`${api}/assignments`, { title: 'Devoir', exercises: [doubling.id], dueAt: null })
    const drafts = [
      branchDraft(two.variants[0], work('// avant')),
      branchDraft({ exercise: doubling.id, language: 'cobol' }, {}),
    ]
    await (await before.join('A')).call('api/me/work', { sentAt: Date.now(), records: [], drafts })
    const { departures } = await restart(storage, before, [], renamed, instantGrader())
    expect(departures).toEqual([])
    expect((await teacher.call(api)).assignments).toMatchObject([
      { exercises: ['piste/fois-deux'], gone: [] },
    ])
    const path = `${api}/learners/${(await before.row('A')).id}/drafts?exercise=piste/fois-deux`
    expect(await teacher.call(path)).toMatchObject([{ files: work('// avant') }])
  })
})

test('a learner gets the server’s result with its failing test, and nothing of a hidden test’s values', async () => {
  const { join } = await classOn({ folder: folderWith() }, course)
  const [learner, attempt] = [await join('A'), claim(course, cheat)]
  await learner.submit(attempt)
  await verificationOf(learner).toBe('rejected')
  expect((await learner.call('api/me')).refuted).toEqual([attempt.id])
  const { body, text } = await learner.send('GET', `api/me/result?attempt=${attempt.id}`)
  expect(body.verdict.tests.at(-1)).toMatchObject({ status: 'failed', hint: 'Pense aux grands nombres.' })
  expect(text).not.toMatch(/80.?642|40.?321/)
})

const hidden = `import { expect, test } from 'vitest'
import { doubler } from './solution'
const secret = doubler(777)
// hint: Un indice.
test.each([555, 666])('double %s', (n) => { console.log(n); expect(doubler(n)).toBe(2 * n) })
`
const { suite } = (await courseOf(smallCourse({ [`${folder}typescript/hidden.test.ts`]: hidden })))
  .variants[0]

test('a revealed verdict, once concealed, is the one that the page would have made', async () => {
  const doubler = (body: string) => `export const doubler = (n: number) => { ${body}; return n * 2 }`
  const sources = [
    doubling.solution,
    doubling.starter,
    cheat,
    'export const = 1',
    'throw new Error("au chargement")',
    doubler('if (n === 777) throw new Error(String(n))'),
    doubler('while (n === 555);'),
  ]
  await pool.use('typescript', async (runner) => {
    for (const source of sources) {
      const run = (reveal: boolean) => runner.run({ ...suite, timeout: 0.5 }, work(source), { reveal })
      expect(concealVerdict(suite, await run(true)), source).toEqual(await run(false))
    }
  })
})
