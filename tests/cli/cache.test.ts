import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { buildCourse, exercisesOf } from '../../course/built/built-course'
import { checkCourse } from '../../course/check/check-course'
import { pool } from '../shared-runners'
import { folderWith } from './command'
import { course, exercise, hiddenTests } from './courses'

test('a build after `check` runs nothing, and gives what it would have given alone', async () => {
  const files = exercise('a', {
    'typescript/hidden.test.ts': hiddenTests,
    'python/starter.py': 'def lire(): ...\n',
    'python/solution.py': 'def lire():\n    return open("mot" + ".dat").read()\n',
    'python/test_visible.py': 'from solution import lire\n\ndef test_mot():\n    assert lire() == "mot"\n',
    'python/mot.dat': 'mot',
  })
  const root = join(folderWith(course(files)), 'exercises')
  const built = async () => JSON.parse(JSON.stringify(exercisesOf(await buildCourse(root, pool))[0].variants))
  vi.stubEnv('ETABLI_CACHE', folderWith())
  const alone = await built()

  vi.stubEnv('ETABLI_CACHE', folderWith())
  expect(await checkCourse(pool, { course: root }, { languages: ['typescript', 'python'] })).toMatchObject({
    ok: true,
  })
  const use = vi.spyOn(pool, 'use')
  onTestFinished(() => use.mockRestore())
  expect(await built()).toEqual(alone)
  expect(use).not.toHaveBeenCalled()
})
