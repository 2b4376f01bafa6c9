import { setTimeout as delay } from 'node:timers/promises'
import { withRunners } from '../../course/suite/runner-pool'
import { buildCourse } from '../../course/built/built-course'
import { listen } from '../../course/site/listen'
import { startClassServer } from '../../server/class-server'
import { servedCourse } from '../../server/served-course'
import { inviteFirstTeacher } from '../../server/teachers/invitations'
import { claim } from '../../tests/server/course'
import { type Browser, teacherWithClass, visitorOn } from '../../tests/server/people'
import { firstKata } from '../../tests/browser/courses'
import { shippedCourse } from '../../tests/track/shipped'
import { inScratch } from '../command'
import { type Row, type Samples, timed } from '../row'

const loops = 1_000
const boundMilliseconds = 5_000

type Flood = (
  attempts: object[],
  school: { url: string; join(name: string): Promise<Browser> },
) => Promise<void>

const byVisitors: Flood = async (attempts, { url }) => {
  for (const attempt of attempts) await (await visitorOn(url)).submit(attempt)
}

const byOneMember: Flood = async (attempts, { join }) => {
  const member = await join('Boucle')
  while (attempts.length > 0) await member.submit(...attempts.splice(0, 500))
}

/**
 * From a member's submission of the first kata to its verdict, over HTTP and on SQLite, behind a queue of endless loops.
 * Members come a second apart, so that some meet a time-out's end. The slowest of them is held to the bound.
 */
function measureWait(flood: Flood): Promise<Samples> {
  return inScratch(async (folder) => {
    const course = servedCourse(await withRunners((pool) => buildCourse(shippedCourse, pool)))
    const started = await startClassServer({ course, storage: { folder }, site() {}, urls: () => [] })
    const { server, urls } = await listen(started.handler, { host: '127.0.0.1', port: 0 })
    try {
      const url = urls[0]!
      const { join } = await teacherWithClass(url, (await inviteFirstTeacher(started.database))!)
      const { exercise, language, revision } = course.variant(firstKata.id, 'typescript')!
      // The server runs a text once: no two are the same.
      const attempt = (source: string, rank: number): object =>
        claim(course, `${source}\n// ${rank}\n`, { exercise, language, revision })
      await flood(
        Array.from({ length: loops }, (_, rank) => attempt('for (;;);', rank)),
        { url, join },
      )

      const waits: number[] = []
      for (let rank = 0; rank < 10; rank++) {
        const member = await join(`Élève ${rank}`)
        const verification = async (): Promise<string> =>
          (await member.call('api/me')).verifications[exercise]
        waits.push(
          await timed(async () => {
            await member.submit(attempt(firstKata.read('typescript/solution.ts'), rank))
            while ((await verification()) === 'queued') await delay(20)
          }),
        )
        if ((await verification()) !== 'verified') throw new Error('The reference was not verified')
        await delay(1_000)
      }
      return { ours: [Math.max(...waits)], peer: [boundMilliseconds] }
    } finally {
      server.close().closeAllConnections()
      await started.close()
    }
  })
}

export const rows: Row[] = [
  { name: 'flood-visitors', unit: 'ms', target: 1, measure: () => measureWait(byVisitors) },
  { name: 'flood-member', unit: 'ms', target: 1, measure: () => measureWait(byOneMember) },
]
