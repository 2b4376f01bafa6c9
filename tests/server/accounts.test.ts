import { expect, test } from 'vitest'
import { setting } from '../../server/database/open'
import { inviteFirstTeacher, inviteToResetPassword } from '../../server/teachers/invitations'
import { courseOf } from './course'
import { browser, password } from './people'
import { classOn, onBothDatabases, serverOn } from './servers'

const course = await courseOf()

onBothDatabases((newStorage) => {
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

    const resetToken = async () => (await inviteToResetPassword(database, email)).split('/').at(-1)
    const [earlier, token, home] = [await resetToken(), await resetToken(), browser(url)]
    expect(await home.call('api/teacher/link', { token })).toEqual({ email: email.toLowerCase() })
    await home.call('api/teacher/password', { token, password: 'une autre phrase' })
    expect((await home.send('GET', 'api/teacher')).status).toBe(200)
    for (const spent of [earlier, token])
      expect(
        (await browser(url).send('POST', 'api/teacher/password', { token: spent, password })).status,
      ).toBe(403)
    expect((await teacher.send('GET', 'api/teacher')).status).toBe(401)
    expect([(await signIn({})).status, (await signIn({}, 'une autre phrase')).status]).toEqual([401, 200])
  })

  test('each database has a secret of its own, and keeps it: a session outlives a restart', async () => {
    const storage = await newStorage()
    const { teacher, database, close } = await classOn(storage, course)
    const secret = await setting(database, 'secret', '')
    expect(secret).toHaveLength(64)
    await close()
    const other = await serverOn(await newStorage(), course)
    expect(await setting(other.database, 'secret', '')).not.toBe(secret)
    teacher.url = (await serverOn(storage, course)).url
    expect((await teacher.call('api/teacher')).classes).toHaveLength(1)
  })
})
