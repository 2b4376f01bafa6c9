import { withRunners } from '../../course/runner-pool'
import { courseData } from '../../course/site/course-data'
import { listen } from '../../course/site/listen'
import { newStamp } from '../../progress/records'
import { startClassServer } from '../../server/class-server'
import { type ServedCourse, servedCourse } from '../../server/served-course'
import { inviteFirstTeacher } from '../../server/teachers/invitations'
import { teacherWithClass } from '../../tests/server/people'
import { shippedCourse } from '../../tests/track/shipped'
import { inScratch } from '../command'
import { interleave, type Row, type Samples, timed } from '../row'

type Group = Awaited<ReturnType<typeof teacherWithClass>>

/** Failed attempts, which cost a report the most, spread over the whole track. */
async function fill(group: Group, course: ServedCourse, learners: number, attempts: number): Promise<Group> {
  for (let learner = 0; learner < learners; learner++) {
    const records = Array.from({ length: Math.floor((attempts + learner) / learners) }, (_, index) => {
      const { exercise, language, revision, suite } =
        course.variants[(learner + 2 * (index >> 1)) % course.variants.length]!
      const tests = suite.visible.tests.map((_test, rank) => ((rank + index) % 3 ? 'passed' : 'failed'))
      return {
        ...newStamp({ exercise, language }),
        kind: 'attempt',
        revision,
        source: 'x'.repeat(2_000),
        status: 'failed',
        tests,
        xp: 0,
      }
    })
    await (await group.join(`Élève ${learner}`)).submit(...records)
  }
  return group
}

/** Over HTTP, on SQLite: 350 learners with 5,000 attempts, against ten times the cost of 35 with 500. */
function measureReport(path: string): Promise<Samples> {
  return inScratch(async (folder) => {
    const course = servedCourse(await withRunners((pool) => courseData(shippedCourse, pool)))
    const started = await startClassServer({ course, storage: { folder }, site() {}, urls: () => [] })
    const { server, urls } = await listen(started.handler, { host: '127.0.0.1', port: 0 })
    try {
      const large = await fill(
        await teacherWithClass(urls[0]!, (await inviteFirstTeacher(started.database))!),
        course,
        350,
        5_000,
      )
      const { link } = await large.teacher.call('api/teacher/invitations', {})
      const small = await fill(await teacherWithClass(urls[0]!, link), course, 35, 500)
      const time = ({ teacher, api }: Group): Promise<number> => timed(() => teacher.call(`${api}/${path}`))
      return await interleave(
        { ours: () => time(large), peer: async () => 10 * (await time(small)) },
        { warmUps: 3, rounds: 15 },
      )
    } finally {
      server.close().closeAllConnections()
      await started.close()
    }
  })
}

export const rows: Row[] = [
  { name: 'class-grid', unit: 'ms', target: 0.9, measure: () => measureReport('grid') },
  { name: 'class-csv', unit: 'ms', target: 0.9, measure: () => measureReport('grades.csv') },
]
