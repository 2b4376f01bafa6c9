import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buildCourse, problemsOf } from '../../course/built/built-course'
import { publishCourse } from '../../course/site/publish-course'
import { newStamp } from '../../progress/records'
import { type ServedCourse, servedCourse } from '../../server/served-course'
import { type CourseFiles, doubling, smallCourse, writeFiles } from '../browser/courses'
import { pool } from '../shared-runners'

export { doubling, smallCourse }

/** Passes the visible tests of `doubling`, and not its hidden one. */
export const cheat = 'export const doubler = (n: number) => (n < 3 ? n * 2 : 0)\n'

export const stricterTests = {
  'piste/doubler/typescript/hidden.test.ts': `import { expect, test } from 'vitest'
import { doubler } from './solution'
test('Négatif', () => expect(doubler(-4)).toBe(-8))
`,
}

/** Passes the tests of `doubling`, and not `stricterTests`. */
export const positiveOnly = 'export const doubler = (n: number) => Math.abs(n) * 2\n'

export async function courseOf(files: CourseFiles = smallCourse(), release?: string) {
  const folder = mkdtempSync(join(tmpdir(), 'etabli-course-'))
  writeFiles(folder, files)
  const built = await buildCourse(folder, pool)
  rmSync(folder, { recursive: true })
  const problems = problemsOf(built)
  if (problems.some(({ severity }) => severity === 'error')) throw new Error(JSON.stringify(problems))
  return servedCourse(built, await publishCourse(built), release)
}

/** The work of one TypeScript file. */
export function work(text: string) {
  return { 'solution.ts': text }
}

/** A run that the page says has passed, whatever its code. */
export function claim(course: ServedCourse, text = doubling.solution, changes = {}) {
  const { exercise, language, revision } = course.variants[0]
  const tests = ['passed', 'passed', 'passed']
  return {
    ...newStamp({ exercise, language }),
    kind: 'attempt',
    revision,
    files: work(text),
    status: 'passed',
    tests,
    xp: 10,
    ...changes,
  }
}

export function failure(course: ServedCourse, changes = {}) {
  return claim(course, doubling.starter, {
    status: 'failed',
    tests: ['failed', 'failed', 'not-run'],
    xp: 0,
    ...changes,
  })
}
