import { expect, test } from 'vitest'
import { writeExport } from '../../progress/export-file'
import { etabli, folderWith } from './command'
import { course, exercise } from './courses'

const exported = (name: string): string => writeExport('essai', { records: [], drafts: [] }, name)

const files = course(exercise('a'), {
  'rendus/README.md': '# Les rendus',
  'rendus/a.json': exported('Ana'),
  'rendus/B.JSON': exported('Bob'),
  'rendus/._a.json': 'left by macOS',
  'rendus/Chloé_12_assignsubmission_file/c.json': exported('Chloé'),
  'groupe [2] (bis)/d.json': exported('Dan'),
  'vide/notes.txt': '',
})

async function graded(...args: string[]): Promise<{ code: unknown; names: string[]; error: string }> {
  const { code, out, error } = await etabli(folderWith(files), 'grade', '--totals', ...args)
  const rows = out.trim().split('\r\n').slice(1)
  return { code, names: rows.map((row) => row.split(';')[0]!), error }
}

test.for([
  [['rendus'], ['Ana', 'Bob', 'Chloé']],
  [
    ['exercises', 'rendus', 'rendus/*.json', './rendus/a.json'],
    ['Ana', 'Bob', 'Chloé'],
  ],
  [
    ['.', 'rendus/*.json'],
    ['Ana', 'Bob'],
  ],
  [
    ['rendus/Chl*', 'groupe [2] (bis)/?.json'],
    ['Chloé', 'Dan'],
  ],
])('grade %j, with no shell to expand it, grades %j', async ([args, names]) => {
  expect(await graded(...args!)).toMatchObject({ code: 0, names })
})

test('a folder or a pattern that gives no export is named, and the others are graded', async () => {
  expect(await graded('vide', 'rendus/z*.json', 'rendus/a.json')).toEqual({
    code: 1,
    names: ['Ana'],
    error: expect.stringMatching(/vide : Aucun export.*\nrendus\/z\*\.json : Aucun export/),
  })
})
