import { nanoid } from 'nanoid'
import { expect, test } from 'vitest'
import { folderWith } from '../cli/command'
import { claim, courseOf, doubling } from './course'
import { browser, teacherWithClass, visitorOn } from './people'
import { classOn, onBothDatabases, verificationOf } from './servers'
import { instantGrader } from './stand-in'

const course = await courseOf()
const reference = course.variants[0].reference!.url
const homework = { title: 'Devoir', exercises: [doubling.id], dueAt: null }

const school = (storage = { folder: folderWith() }) => classOn(storage, course, instantGrader())

/** What someone gets for asking to reveal the reference, then for fetching it. */
async function asking(person) {
  const reveal = await person.send('POST', 'api/reveals', { exercise: doubling.id })
  return [reveal.status, (await person.send('GET', reference)).status]
}

async function solving(person) {
  await person.submit(claim(course, 'passed'))
  await verificationOf(person).toBe('verified')
  return person
}

onBothDatabases((newStorage) => {
  test('a class that forbids reveals closes the answers to all: the first to finish, visitors, other classes', async () => {
    const { url, join, teacher, api } = await school(await newStorage())
    const colleague = await teacherWithClass(url, (await teacher.call('api/teacher/invitations', {})).link)
    const people = [
      await solving(await join('Premier')),
      await solving(await visitorOn(url)),
      await solving(await colleague.join('Voisin')),
      await colleague.join('Curieux'),
    ]
    for (const [reveals, status] of [
      [true, 200],
      [false, 403],
      [true, 200],
    ]) {
      await teacher.call(api, { name: 'Groupe A', reveals }, 'PUT')
      for (const person of people) {
        expect(await asking(person)).toEqual([status, status])
        expect((await person.call('api/me')).answers).toBe(reveals)
      }
      expect((await colleague.teacher.call(colleague.api)).forbiddenBy).toEqual(
        reveals ? [] : ['Enseignante'],
      )
    }
  })

  test('an assigned reference is revealed to no visitor, and an account erased after a reveal still shows', async () => {
    const { url, join, teacher, api } = await school(await newStorage())
    expect(await asking(await visitorOn(url))).toEqual([200, 200])
    await teacher.call(`${api}/assignments`, homework)
    expect(await asking(await visitorOn(url))).toEqual([403, 403])
    const borrowed = await join('Prête-nom')
    expect(await asking(borrowed)).toEqual([200, 200])
    await borrowed.call('api/me', undefined, 'DELETE')
    expect(await teacher.call(`${api}/grid`)).toMatchObject({
      rows: [],
      erasedReveals: [{ exercise: doubling.id }],
    })
  })

  test('a request whose answer was lost is repeated without making anything twice', async () => {
    const { url, join, teacher, api, code } = await school(await newStorage())
    const learner = await join('Léa')
    expect(await learner.call('api/join', { code, name: 'Léa' })).toEqual({ code: learner.code })
    expect((await learner.call('api/me')).code).toBe(learner.code)
    const elsewhere = browser(url)
    await elsewhere.call('api/resume', { code: learner.code })
    expect((await elsewhere.call('api/me')).code).toBeUndefined()

    const [id, classId] = [nanoid(), nanoid()]
    const corrected = { ...homework, title: 'Devoir 1' }
    for (const body of [{ ...homework, id }, { ...corrected, id }, corrected])
      expect(await teacher.call(`${api}/assignments`, body)).toEqual({ id })
    for (const name of ['Groupe b', 'Groupe B']) await teacher.call('api/classes', { id: classId, name })
    // An id that is someone else's changes nothing of theirs.
    const other = await teacherWithClass(url, (await teacher.call('api/teacher/invitations', {})).link)
    expect((await other.teacher.send('POST', `${other.api}/assignments`, { ...homework, id })).status).toBe(
      404,
    )
    expect((await other.teacher.send('POST', 'api/classes', { id: classId, name: 'X' })).status).toBe(404)
    expect((await teacher.call(api)).assignments).toMatchObject([{ title: 'Devoir 1' }])
    expect((await teacher.call('api/teacher')).classes.map(({ name }) => name)).toEqual([
      'Groupe B',
      'Groupe A',
    ])
  })
})

test('a name that looks like a classmate’s, or like nothing, is refused, to the teacher too', async () => {
  const { url, code, join, teacher, api, row } = await school()
  for (const name of ['Léa', 'Jean-Noël', 'Léo', 'Léa B.', 'Лея', 'علی\u200Cرضا']) await join(name)
  expect(await row('علی\u200Cرضا'), 'Persian needs this joiner').toBeDefined()
  const rename = `${api}/learners/${(await row('Léo')).id}`
  const refusals = {
    409: ['Léa\u200C', 'Lé\u00ADa', 'Léa\uFE0F', 'Léa\u3164', 'Léa\u2800', 'Lea', 'LÉA.', '𝐋éa', 'jean noel'],
    400: ['\u3164', '\u115F\u1160', '\uFFA0\u200C', 'Lé\u0430'],
  }
  for (const [status, names] of Object.entries(refusals))
    for (const name of names) {
      const joined = await browser(url).send('POST', 'api/join', { code, name })
      const renamed = await teacher.send('PUT', rename, { name })
      expect([joined.status, renamed.status], JSON.stringify(name)).toEqual([Number(status), Number(status)])
    }
})
