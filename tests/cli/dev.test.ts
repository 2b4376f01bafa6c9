import { rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith, started, writeTree } from './command'
import { course, doubling, exercise, readme } from './courses'

const patience = { timeout: 30_000 }

test('the preview sees drafts, shared files, and folders that come and go', async () => {
  const usesLibrary = {
    'typescript/solution.ts': doubling('n * deux', "import { deux } from '../../lib/deux'\n"),
  }
  const folder = folderWith(
    course({ 'exercises/piste/lib/deux.ts': 'export const deux = 2' }, exercise('a', usesLibrary)),
  )
  const url = await started(folder, ['dev'])
  const exercises = async () => (await (await fetch(`${url}course.json`)).json()).tracks[0].exercises

  writeTree(folder, exercise('b', { 'README.md': readme('draft: true\n') }))
  await expect
    .poll(exercises, patience)
    .toMatchObject([{}, { id: 'piste/b', draft: true, variants: { typescript: expect.any(String) } }])
  writeTree(folder, { 'exercises/piste/lib/deux.ts': 'export const deux = 3' })
  await expect
    .poll(exercises, patience)
    .toMatchObject([{ problems: [{ message: expect.stringContaining('référence') }] }, {}])
  rmSync(join(folder, 'exercises/piste/a'), { recursive: true })
  await expect.poll(exercises, patience).toMatchObject([{ id: 'piste/b' }])
})

test('the preview shows what is wrong with a starter or a wrong solution, until it is mended', async () => {
  const wrong = (body: string) => ({ 'typescript/wrong/a.ts': doubling(body, '// rejected-by: Deux\n') })
  const folder = folderWith(course(exercise('a', wrong('n * n'))))
  const url = await started(folder, ['dev'])
  const faultyFiles = async () => {
    const [{ problems = [] }] = (await (await fetch(`${url}course.json`)).json()).tracks[0].exercises
    return problems.map(({ path }) => basename(path))
  }
  await expect.poll(faultyFiles, patience).toEqual(['a.ts'])
  writeTree(folder, exercise('a', { ...wrong('0'), 'typescript/starter.ts': doubling('n + n') }))
  await expect.poll(faultyFiles, patience).toEqual(['starter.ts'])
  writeTree(folder, exercise('a'))
  await expect.poll(faultyFiles, patience).toEqual([])
})
