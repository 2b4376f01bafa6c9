import { join } from 'node:path'
import { expect, test } from 'vitest'
import { checkCourse } from '../../course/check/check-course'
import { pool } from '../shared-runners'
import { folderWith, type Tree } from './command'
import { course, doubling, exercise, readme, under } from './courses'

const proof = (expected: number) =>
  `import { expect, test } from 'vitest'\nimport { quadruple } from './calcul'\ntest('Un', () => expect(quadruple(1)).toBe(${expected}))\n`

function lesson(name: string, project: string, changes: Tree = {}): Tree {
  return under(`exercises/piste/${name}`, {
    'README.md': `---\ntitle: ${name}\nkind: lesson\nproject: [${project}]\n---\nÀ emporter.\n`,
    ...under('project', {
      'typescript/calcul.ts':
        "import { double } from './exercices/le_double/solution'\nexport const quadruple = (n: number) => double(double(n))\n",
      'typescript/main.ts': "import 'node:fs'\nimport './calcul'\n",
      'typescript/secret.test.ts': proof(4),
      ...changes,
    }),
  })
}

test('`check` proves a project with the references, and refuses one that is broken or would publish too much', async () => {
  const faults: Record<string, [project: string, changes: Tree, said: RegExp]> = {
    absent: ['le-doubel', {}, /^README.md:4 .*n’est pas un exercice de cette piste.*le-double/],
    brouillon: ['brouillon-ts', {}, /^README.md:4 .*n’est pas publié \(draft/],
    copie: ['le-double', { 'typescript/a.ts': doubling('n * 2') }, /a.ts:1 .*publierait la solution/],
    examen: ['partiel', {}, /^README.md:4 .*n’est pas publié \(exam/],
    faux: [
      'le-double',
      { 'typescript/secret.test.ts': proof(5) },
      /secret.test.ts:3 .*échoue au test «.Un.»/,
    ],
    import: [
      'le-double',
      { 'typescript/main.ts': "\nimport './calcu'" },
      /main.ts:2 .*aucun fichier du projet/,
    ],
    intrus: ['le-double', { 'typescript/exercices/a.ts': '' }, /a.ts:1 .*reçoit le code de l’élève/],
    langage: [
      'le-double',
      { 'python/main.py': '' },
      /^README.md:4 .*existe en Python, mais piste\/le-double/,
    ],
    lecon: ['sain', {}, /^README.md:4 .*n’est pas un exercice/],
    'sans-test': [
      'le-double',
      { 'typescript/secret.test.ts': undefined },
      /secret.test.ts:1 Il manque ce fichier/,
    ],
  }
  const track = join(
    folderWith(
      course(
        exercise('010-le-double'),
        exercise('partiel', { 'README.md': readme('exam: true\n') }),
        exercise('brouillon-ts', { 'README.md': readme('draft: true\n') }),
        lesson('sain', 'le-double'),
        ...Object.entries(faults).map(([name, [project, changes]]) => lesson(name, project, changes)),
      ),
    ),
    'exercises/piste',
  )
  async function problemsIn(name: string) {
    const scope = { course: join(track, '..'), track, exercise: join(track, name) }
    const { problems } = await checkCourse(pool, scope, { languages: ['typescript'] })
    return problems.map(({ path, line, message }) => `${path.split(`/${name}/`).at(-1)}:${line} ${message}`)
  }
  expect(await problemsIn('sain')).toEqual([])
  for (const [name, [, , said]] of Object.entries(faults))
    expect.soft(await problemsIn(name), name).toEqual([expect.stringMatching(said)])
})
