import { expect, test } from 'vitest'
import { etabli, folderWith } from './command'
import { course, doubling, exercise, readme, testFile } from './courses'

const recursive = doubling('(n ? 2 + double(n - 1) : 0)')
const deep = (n: number) => testFile(`test('Profond', () => expect(double(${n})).toBe(${2 * n}))`)

test('check holds a reference to a page’s stack and time, and a grade is never tighter', async () => {
  const folder = folderWith(
    course(
      exercise('a-trop', { 'typescript/solution.ts': recursive, 'typescript/visible.test.ts': deep(8_000) }),
      exercise('b-presque', {
        'typescript/solution.ts': recursive,
        'typescript/visible.test.ts': deep(4_200),
      }),
      exercise('c-lent', {
        'README.md': readme('timeout: 1.5\n'),
        'typescript/solution.ts':
          'export const double = (n: number) => new Promise((done) => setTimeout(done, 1200, n * 2))',
        'typescript/visible.test.ts': testFile("test('Lent', async () => expect(await double(2)).toBe(4))"),
      }),
      // A page passes this wrong solution, so the test does not reject it.
      exercise('d-fausse', {
        'typescript/visible.test.ts': deep(4_200),
        'typescript/wrong/a.ts': `// rejected-by: Profond\n${recursive}`,
      }),
    ),
  )
  const { problems } = JSON.parse((await etabli(folder, 'check', '--json')).out)
  expect(problems.map(({ path, severity, message }) => [path.split('/')[2], severity, message])).toEqual([
    ['a-trop', 'error', expect.stringContaining('elle dépasse la pile d’un navigateur')],
    ['b-presque', 'warning', expect.stringContaining('plus de la moitié de la pile')],
    ['c-lent', 'warning', expect.stringContaining('plus de la moitié du temps permis')],
    ['d-fausse', 'error', expect.stringContaining('ne rejette pas')],
  ])

  const tooDeep = 'exercises/piste/a-trop'
  expect(await etabli(folder, 'test', tooDeep, `${tooDeep}/typescript/solution.ts`)).toMatchObject({
    code: 0,
  })
})
