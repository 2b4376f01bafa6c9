import { onTestFinished, test, vi } from 'vitest'
import { folderWith } from '../cli/command'
import { claim, courseOf, failure, smallCourse, work } from './course'
import { visitorOn } from './people'
import { classOn, onBothDatabases, queueOf, serverOn } from './servers'
import { heldGrader, instantGrader } from './stand-in'

const [course, nextRelease] = [await courseOf(), await courseOf(smallCourse(), 'next')]
const claims = (...sources: string[]) => sources.map((source) => claim(course, source))

function skip(seconds: number) {
  vi.setSystemTime(Date.now() + seconds * 1000)
  onTestFinished(() => void vi.useRealTimers())
}

onBothDatabases((newStorage) => {
  test('visitors never take the last slot, and wait for members who came after them', async () => {
    const grader = heldGrader()
    const { url, join } = await classOn(await newStorage(), course, grader)
    for (const source of ['v1', 'v2', 'v3']) await (await visitorOn(url)).submit(...claims(source))
    await (await join('A')).submit(...claims('a'))
    await grader.running('v1', 'a')
    await (await join('B')).submit(...claims('b'))
    grader.end('v1', 'timeout')
    await grader.running('a', 'b')
    grader.end('a')
    await (await join('C')).submit(...claims('c'))
    await grader.running('b', 'c')
    for (const source of ['b', 'c']) grader.end(source)
    await grader.running('v2')
  })

  test('a learner holds one slot, on however many servers, and takes turns with the others', async () => {
    const [storage, grader] = [await newStorage(), heldGrader(3)]
    const { join } = await classOn(storage, course, grader)
    await (await join('A')).submit(...claims('a1', 'a2', 'a3'))
    await grader.running('a1')
    await serverOn(storage, course, grader)
    await (await join('B')).submit(...claims('b'))
    await grader.running('a1', 'b')
    grader.end('a1')
    await grader.running('a2', 'b')
  })

  test('after a time-out and a crash a member waits behind visitors, and is forgiven ten minutes later', async () => {
    const grader = heldGrader()
    const { url, join } = await classOn(await newStorage(), course, grader)
    const offender = await join('A')
    await offender.submit(...claims('a1', 'a2', 'a3'))
    await grader.running('a1')
    for (const source of ['v1', 'v2']) await (await visitorOn(url)).submit(...claims(source))
    grader.end('a1', 'timeout')
    await grader.running('a2')
    grader.end('a2', 'crashed')
    await grader.running('v1')
    await offender.submit(...claims('a4'))
    await (await join('B')).submit(...claims('b'))
    await grader.running('v1', 'b')
    for (const source of ['v1', 'b']) grader.end(source)
    await grader.running('v2')
    skip(600)
    await offender.submit(...claims('a5'))
    await grader.running('v2', 'a5')
  })

  test('regrading and a teacher’s reruns leave a slot to members, and cost their authors nothing', async () => {
    const storage = await newStorage()
    const before = await classOn(
      storage,
      course,
      instantGrader(() => 'passed'),
    )
    const [first, second] = [await before.join('A'), await before.join('B')]
    const opened = [
      failure(course, { files: work('opened 1') }),
      failure(course, { files: work('opened 2') }),
    ]
    await first.submit(...claims('a1'), ...opened)
    await queueOf(before.database).toEqual([])
    await second.submit(...claims('b1'))
    await queueOf(before.database).toEqual([])
    await before.close()

    const grader = heldGrader()
    const { url } = await serverOn(storage, nextRelease, grader)
    for (const person of [first, second, before.teacher]) person.url = url
    await grader.running('a1')
    const { id } = await before.row('A')
    for (const attempt of opened)
      await before.teacher.call(`${before.api}/learners/${id}/result?attempt=${attempt.id}`, {})
    await second.submit(...claims('b2'))
    await grader.running('a1', 'b2')
    for (const source of ['a1', 'b2']) grader.end(source, source === 'a1' ? 'timeout' : 'passed')
    for (const source of ['opened 1', 'opened 2']) {
      await grader.running(source)
      grader.end(source, 'timeout')
    }
    await grader.running('b1')
    await first.submit(...claims('a2'))
    await grader.running('b1', 'a2')
  })
})

test('runs that pass, but take a minute between them, make an offender too', async () => {
  const grader = heldGrader()
  const { url, join } = await classOn({ folder: folderWith() }, course, grader)
  await (await join('A')).submit(...claims('a1', 'a2', 'a3', 'a4'))
  await (await visitorOn(url)).submit(...claims('v'))
  for (const source of ['a1', 'a2', 'a3']) {
    await grader.running(source)
    skip(21)
    grader.end(source)
  }
  await grader.running('v')
})

test('old successes that now time out wait behind other regrading, and make no offender of their author', async () => {
  const storage = { folder: folderWith() }
  const before = await classOn(
    storage,
    course,
    instantGrader(() => 'passed'),
  )
  const [slow, other] = [await before.join('A'), await before.join('B')]
  await slow.submit(...claims('a1'))
  await other.submit(...claims('b1'))
  for (const source of ['a2', 'a3', 'a4']) await slow.submit(...claims(source))
  await other.submit(...claims('b2'))
  await queueOf(before.database).toEqual([])
  await before.close()

  const grader = heldGrader()
  slow.url = (await serverOn(storage, nextRelease, grader)).url
  for (const source of ['a1', 'b1', 'b2', 'a2', 'a3']) {
    await grader.running(source)
    grader.end(source, source.startsWith('a') ? 'timeout' : 'passed')
  }
  await grader.running('a4')
  await (await visitorOn(slow.url)).submit(...claims('v'))
  await slow.submit(...claims('new'))
  grader.end('a4')
  await grader.running('new')
})

test('a visitor who joins a class takes what waits into the members’ lane', async () => {
  const grader = heldGrader()
  const { url, join } = await classOn({ folder: folderWith() }, course, grader)
  const [other, pupil] = [await visitorOn(url), await visitorOn(url)]
  await other.submit(...claims('v'))
  await pupil.submit(...claims('a'))
  await join('A', pupil)
  await grader.running('v', 'a')
})

test('of two members, the one who sent less goes first', async () => {
  const grader = heldGrader()
  const { join } = await classOn({ folder: folderWith() }, course, grader)
  await (await join('A')).submit(...claims('a1', 'a2'))
  await (await join('B')).submit(...claims('b1', 'b2'))
  await (await join('C')).submit(...claims('c'))
  await grader.running('a1', 'b1')
  grader.end('a1')
  await grader.running('b1', 'c')
})
