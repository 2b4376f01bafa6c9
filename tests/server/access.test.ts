import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { limits } from '../../server/limits'
import { inviteFirstTeacher, inviteToResetPassword } from '../../server/teachers/invitations'
import { claim, courseOf, doubling, failure } from './course'
import { browser, password, teacherWithClass } from './people'
import { classOn, onBothDatabases, serverOn, verificationOf } from './servers'

const course = await courseOf()
const reference = course.variants[0].reference!.url

/** What a stranger, another learner and another teacher get. A route that is added must be listed. */
const answers: Record<string, [number, number, number]> = {
  'GET /api/solvers': [200, 200, 200],
  'POST /api/visit': [401, 200, 401],
  'POST /api/code': [401, 404, 401],
  'POST /api/join': [401, 404, 401],
  'POST /api/resume': [401, 404, 401],
  'GET /references/:file': [401, 403, 401],
  'POST /api/reveals': [401, 403, 401],
  'GET /api/me': [401, 200, 401],
  'GET /api/me/work': [401, 200, 401],
  'POST /api/me/work': [401, 200, 401],
  'POST /api/me/work/read': [401, 200, 401],
  'GET /api/me/export': [401, 200, 401],
  'DELETE /api/me/device': [401, 200, 401],
  'DELETE /api/me': [401, 200, 401],
  'GET /api/teacher': [401, 401, 200],
  'POST /api/teacher/sign-up': [403, 403, 403],
  'POST /api/teacher/sign-in': [401, 401, 401],
  'POST /api/teacher/password': [403, 403, 403],
  'POST /api/teacher/invitations': [401, 401, 200],
  'POST /api/classes': [401, 401, 200],
  ...Object.fromEntries(
    [
      'GET ',
      'PUT ',
      'DELETE ',
      'POST /code',
      'GET /grid',
      'GET /grades.csv',
      'GET /export',
      'POST /assignments',
      'PUT /assignments/:assignment',
      'DELETE /assignments/:assignment',
      'GET /learners/:learner/attempts',
      'POST /learners/:learner/attempts/:attempt/result',
      'POST /learners/:learner/code',
      'GET /learners/:learner/export',
      'DELETE /learners/:learner',
    ].map((route) => [route.replace(' ', ' /api/classes/:class'), [401, 401, 404]]),
  ),
  'POST /api/teacher/sign-out': [200, 200, 200],
}

onBothDatabases((newStorage) => {
  test('every route, as a stranger, another learner and another teacher', async () => {
    const { app, url, teacher, email, api, join, row } = await classOn(await newStorage(), course)
    const routes = app.routes
      .filter(({ method }) => method !== 'ALL')
      .map(({ method, path }) => `${method} ${path}`)
    expect([...new Set(routes)].sort()).toEqual(Object.keys(answers).sort())

    const owner = await join('Témoin')
    const attempt = claim(course, `${doubling.solution}// confidentiel`)
    await owner.submit(attempt)
    await verificationOf(owner).toBe('verified')
    const homework = { title: 'Devoir', exercises: [doubling.id], dueAt: null }
    const assignment = await teacher.call(`${api}/assignments`, homework)
    await teacher.call(api, { name: 'Groupe A', reveals: false }, 'PUT')
    const colleague = await teacherWithClass(url, (await teacher.call('api/teacher/invitations', {})).link)
    const ids = {
      class: api.split('/').at(-1),
      learner: (await row('Témoin')).id,
      assignment: assignment.id,
      attempt: attempt.id,
      file: reference.split('/').at(-1),
    }
    const state = async () => [
      await teacher.call(api),
      await row('Témoin'),
      await owner.call('api/me/work'),
      await browser(url).call('api/code', { code: owner.code }),
    ]
    const before = await state()

    async function status(person, route, own = {}, headers = {}) {
      const [method, pattern] = route.split(' ')
      const path = pattern.slice(1).replace(/:(\w+)/g, (_, name) => ({ ...ids, ...own })[name])
      const records = path.endsWith('read') ? [attempt.id] : [{ ...attempt, source: '', status: 'failed' }]
      const guesses = { token: 'x', code: 'AAAAA-AAAAA', email, password: 'pas le bon du tout' }
      const body = {
        ...homework,
        ...guesses,
        name: 'Intrus',
        reveals: true,
        exercise: doubling.id,
        sentAt: 0,
        records,
        drafts: [],
      }
      const answer = await person.send(method, path, method === 'GET' ? undefined : body, headers)
      expect(answer.text, route).not.toMatch(/Témoin|confidentiel|n \* 2/)
      expect(answer.headers.get('Cache-Control'), route).toBe('no-store')
      return answer.status
    }

    const noToken = { Authorization: '' }
    for (const [index, [route, expected]] of Object.entries(answers).entries()) {
      // Within a class of their own, the other teacher is no nearer to this one's learners and assignments.
      if (/:learner|:assignment/.test(route))
        expect(
          await status(colleague.teacher, route, { class: colleague.api.split('/').at(-1) }),
          route,
        ).toBe(404)
      const found = [
        await status(browser(url), route, {}, noToken),
        await status(await join(`Élève ${index}`), route),
        await status(colleague.teacher, route, {}, noToken),
      ]
      expect(found, route).toEqual(expected)
    }
    expect(await state()).toEqual(before)
    expect((await browser(url).send('GET', 'api/me')).status).toBe(401)
    expect((await browser(url).send('POST', 'api/auth/sign-up/email', {})).status).toBe(404)
  })

  test('an invitation serves once, even to two at a time, and survives a mistake', async () => {
    const { url, database } = await serverOn(await newStorage(), course)
    const [earlier, link] = [await inviteFirstTeacher(database), await inviteFirstTeacher(database)]
    const signUp = async (from, email, chosen = password) =>
      (
        await browser(url).send('POST', 'api/teacher/sign-up', {
          token: from.split('/').at(-1),
          name: 'A',
          email,
          password: chosen,
        })
      ).status
    expect(await signUp(link, 'a@lycee.example', 'court')).toBe(400)
    const both = await Promise.all([signUp(link, 'a@lycee.example'), signUp(link, 'a@lycee.example')])
    expect(both.sort()).toEqual([200, 403])
    expect(await signUp(earlier, 'b@lycee.example')).toBe(403)
    expect(await inviteFirstTeacher(database)).toBeUndefined()

    const teacher = browser(url)
    await teacher.call('api/teacher/sign-in', { email: ' A@Lycee.example ', password })
    const invitation = (await teacher.call('api/teacher/invitations', {})).link
    expect(await signUp(invitation, 'a@lycee.example')).toBe(409)
    expect(await signUp(invitation, 'b@lycee.example')).toBe(200)
  })

  test('a session is a strict cookie, secure behind HTTPS, and a new password ends it', async () => {
    const { url, database, teacher, email } = await classOn(await newStorage(), course)
    const signIn = (headers, chosen = password) =>
      browser(url).send('POST', 'api/teacher/sign-in', { email, password: chosen }, headers)
    const plain = (await signIn({ Origin: 'http://192.168.1.20:4600' })).headers.get('Set-Cookie')
    expect(plain).toMatch(/^etabli-petit-cours.*HttpOnly; SameSite=Strict$/)
    expect((await signIn({ Origin: 'https://cours.example' })).headers.get('Set-Cookie')).toMatch(/; Secure$/)
    // All that a form on another site can send.
    expect(
      (await teacher.send('POST', 'api/classes', { name: 'B' }, { 'Content-Type': 'text/plain' })).status,
    ).toBe(415)

    const token = (await inviteToResetPassword(database, email)).split('/').at(-1)
    await browser(url).call('api/teacher/password', { token, password: 'une autre phrase' })
    expect((await teacher.send('GET', 'api/teacher')).status).toBe(401)
    expect([(await signIn({})).status, (await signIn({}, 'une autre phrase')).status]).toEqual([401, 200])
    const burst = await Promise.all(Array.from({ length: 17 }, () => signIn({})))
    expect(burst.filter(({ status }) => status === 429).length).toBeGreaterThanOrEqual(7)
  })

  test('guessed codes are refused, while a class of 35 on the same address comes in', async () => {
    const { url, code } = await classOn(await newStorage(), course)
    const guess = async (person) =>
      (await person.send('POST', 'api/resume', { code: 'AAAA-AAAA-AAAA' })).status
    const guesser = browser(url)
    for (let count = 0; count < limits.wrongCodesPerDeviceMinute; count++)
      expect(await guess(guesser)).toBe(404)
    expect((await guesser.send('POST', 'api/code', { code })).status).toBe(429)

    const pupils = Array.from({ length: 35 }, () => browser(url))
    for (let slip = 0; slip < 5; slip++)
      expect(new Set(await Promise.all(pupils.map(guess)))).toEqual(new Set([404]))
    for (let count = 0; count < 230; count++) await guess(browser(url))
    expect(await guess(browser(url))).toBe(429)
    await Promise.all(
      pupils.map(async (pupil, index) => {
        await pupil.call('api/join', {
          code: ` ${code.toLowerCase().replace('-', ' ')} `,
          name: `Élève ${index}`,
        })
        for (let run = 0; run < 5; run++) await pupil.submit(failure(course))
      }),
    )
  })

  test('an oversized or malformed request is refused, and one bad record holds no other back', async () => {
    const { join, code, url, database } = await classOn(await newStorage(), course)
    const learner = await join('Élève')
    const work = (records) => learner.send('POST', 'api/me/work', { sentAt: 0, records, drafts: [] })
    expect((await work([claim(course, 'x'.repeat(limits.batchBytes))])).status).toBe(413)
    expect((await work(Array(501).fill(0))).body.message).toContain('500 éléments')
    expect((await work([{}])).status).toBe(400)
    expect((await learner.send('GET', 'api/solvers?exercise=%00')).status).toBe(404)
    for (const name of [' \u200B', 'x'.repeat(61)])
      expect((await browser(url).send('POST', 'api/join', { code, name })).body.message).toMatch(/un nom/i)
    expect((await browser(url).send('POST', 'api/join', { code, name: ' E\u0301LÈVE\u00A0' })).status).toBe(
      409,
    )

    const [odd, bad] = [
      failure(course, { source: '\0\uD800', at: 1e300 }),
      failure(course, { exercise: 'a\0' }),
    ]
    expect((await work([odd, bad])).body.refused).toEqual([bad.id])
    expect((await learner.call('api/me/export')).progress.records).toEqual([odd])

    await database.updateTable('learners').set({ bytes: limits.learnerBytes }).execute()
    expect((await work([failure(course)])).body.message).toContain('50 Mo')
    expect((await learner.call('api/me/work')).records).toEqual([odd.id])
  })

  test('a learner and a class are exported whole, and erased whole', async () => {
    const storage = await newStorage()
    const { teacher, api, join: enter, row, database, url } = await classOn(storage, course)
    const [first, second] = [await enter('Zéphyrine'), await enter('Onésime')]
    const attempt = claim(course, `${doubling.solution}// marque-unique`)
    for (const learner of [first, second]) {
      await learner.call('api/reveals', { exercise: doubling.id })
      await learner.submit(attempt)
      await verificationOf(learner).toBe('verified')
    }
    const file = await teacher.call(`${api}/learners/${(await row('Zéphyrine')).id}/export`)
    expect(file).toMatchObject({
      name: 'Zéphyrine',
      progress: { records: [attempt] },
      server: { received: [{ verification: 'verified' }], reveals: [{ exercise: doubling.id }] },
    })
    expect((await teacher.call(`${api}/export`)).learners.map(({ name }) => name).sort()).toEqual([
      'Onésime',
      'Zéphyrine',
    ])

    await first.call('api/me', undefined, 'DELETE')
    expect(await browser(url).call(`api/solvers?exercise=${doubling.id}`)).toEqual({ count: 1 })
    await teacher.call(api, undefined, 'DELETE')
    for (const table of ['classes', 'learners', 'devices', 'records', 'gradings', 'reveals'] as const)
      expect(await database.selectFrom(table).selectAll().execute()).toEqual([])
    for (const name of readdirSync(storage.folder))
      expect(
        /Zéphyrine|Onésime|marque-unique/.test(readFileSync(join(storage.folder, name), 'utf8')),
        name,
      ).toBe(false)
  })
})
