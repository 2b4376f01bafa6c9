import { join } from 'node:path'
import { expect, test } from 'vitest'
import { buildCourse, exercisesOf, problemsOf } from '../../course/built/built-course'
import { LiveCourse } from '../../course/preview/live-course'
import { offlineList } from '../../course/site/offline-files'
import { publishCourse } from '../../course/site/publish-course'
import { pool } from '../shared-runners'
import { folderWith, type Tree, writeTree } from './command'
import { course, doubling, exercise, hiddenTests, readme, testFile, under } from './courses'
import { built, published, textsOf } from './publishing'

/** A Python test that opens a file whose name only a run can tell. */
function opening(name: string, text: string) {
  return `from solution import lire\n\ndef test_${name}():\n    assert lire("${name}") == "${text}"\n`
}

test('a secret stage, and the data that it alone opens, change no byte of the site', async () => {
  const folder = folderWith(
    course(
      under('exercises/piste/a', {
        'README.md': readme(),
        'python/starter.py': 'def lire(nom): ...\n',
        'python/solution.py': 'def lire(nom):\n    return open(nom + ".dat").read()\n',
        'python/test_visible.py': opening('un', 'PREMIER'),
        'python/test_hidden.py': opening('deux', 'SECOND'),
        'python/un.dat': 'PREMIER',
        'python/deux.dat': 'SECOND',
        'python/trois.dat': 'SECRET',
      }),
    ),
  )
  const before = await publishCourse(await built(pool, folder))

  writeTree(
    folder,
    under('exercises/piste/a/python', {
      'test_secret.py': `import aide\nfrom notes import calcul\n${opening('trois', 'SECRET')}`,
      'aide.py': '# SECRET',
      'notes/calcul.py': '',
    }),
  )
  const whole = await built(pool, folder)
  expect(exercisesOf(whole)[0].variants[0].suite.secret).toMatchObject({
    files: { 'trois.dat': 'SECRET', 'aide.py': '# SECRET' },
    tests: [{ title: 'test_trois' }],
  })

  const after = await publishCourse(whole)
  expect(textsOf(after)).toEqual(textsOf(before))
  expect(offlineList([], after)).toEqual(offlineList([], before))
  expect(JSON.stringify(textsOf(after))).toMatch(/SECOND/)
  expect(JSON.stringify(textsOf(after))).not.toMatch(/SECRET|trois/)
})

test('a wrong solution is never published, and a reference only if the course says so', async () => {
  const folder = folderWith(
    course(
      exercise('a', {
        'typescript/solution.ts': doubling('n * 2', '// JUSTE\n'),
        'typescript/wrong/a.ts': doubling('0', '// rejected-by: Deux\n// FAUSSE\n'),
      }),
    ),
  )
  const holding = async (word: RegExp) =>
    Object.entries(await published(pool, folder)).flatMap(([url, text]) => (word.test(text) ? [url] : []))
  expect(await holding(/FAUSSE/)).toEqual([])
  expect(await holding(/JUSTE/)).toEqual([expect.stringMatching(/^references\//)])

  writeTree(folder, { 'exercises/README.md': '---\ntitle: Essai\nid: essai\nsolutions: false\n---\n' })
  expect(await holding(/JUSTE|FAUSSE|references\//)).toEqual([])
})

test('a language is kept offline with its hidden tests, and without its reference', async () => {
  const folder = folderWith(course(exercise('a', { 'typescript/hidden.test.ts': hiddenTests })))
  const site = await publishCourse(await built(pool, folder))
  const url = site.catalog.tracks[0].exercises[0].variants.typescript
  const { hidden } = JSON.parse(textsOf(site)[url])
  const { common, languages } = offlineList([], site)
  expect({ common, languages }).toEqual({
    common: [site.catalog.search],
    languages: { typescript: [url, hidden.url].toSorted(), python: [], javascript: [], sql: [] },
  })
})

test('the revision follows the tests alone', async () => {
  const revision = async (changes?: Tree) =>
    exercisesOf(await built(pool, folderWith(course(exercise('a', changes)))))[0].variants[0].revision
  const first = await revision()
  // Learners' attempts hold revisions: this is the one that version 0.3.0 gives.
  expect(first).toBe('dcc7f2b2b1b6eae5')
  expect(
    await revision({ 'README.md': readme('', 'Autre'), 'typescript/solution.ts': doubling('n + n') }),
  ).toBe(first)
  expect(await revision({ 'typescript/hidden.test.ts': hiddenTests })).not.toBe(first)
})

test('files as Windows and macOS save them give the same site', async () => {
  const clean = course(
    exercise('été', {
      'hints.md': '## Un\n\n:::typescript\nDéjà.\n:::\n',
      'typescript/données.ts': "export const titre = 'Été'\n",
      'typescript/hidden.test.ts': testFile(
        "import { titre } from './données'",
        '// hint: Répète.',
        'test(titre, () => {})',
      ),
    }),
  )
  const resaved: Tree = { 'exercises/.DS_Store': '\0', 'exercises/piste/node_modules/a/README.md': '' }
  for (const [path, text] of Object.entries(clean)) {
    resaved[path.normalize('NFD')] = `\uFEFF${String(text).replaceAll('\n', '\r\n').normalize('NFD')}`
    resaved[`${path.normalize('NFD')}~`] = 'copie'
  }
  expect(await published(pool, folderWith(resaved))).toEqual(await published(pool, folderWith(clean)))
})

test('the preview builds again only the exercise that was saved', async () => {
  const titled = (name: string, title: string) => exercise(name, { 'README.md': readme('', '', title) })
  const folder = folderWith(course(titled('a', 'Avant'), titled('b', 'Avant')))
  const live = new LiveCourse(join(folder, 'exercises'), pool, 'events')
  await live.read()
  writeTree(folder, { ...titled('a', 'Après'), ...titled('b', 'Après') })
  live.touch([join(folder, 'exercises/piste/a/README.md')])
  const { site } = await live.read()
  expect(site.catalog.tracks[0].exercises.map(({ title }) => title)).toEqual(['Après', 'Avant'])
})

test('a file that only the secret stage opens stops every build that would publish it', async () => {
  const folder = folderWith(
    course(
      under('exercises/piste/a', {
        'README.md': readme(),
        'python/starter.py': '',
        'python/solution.py': 'def lire(n):\n    return open("a.txt").read() if n else ""\n',
        'python/a.txt': 'SECRET',
        'cases/visible/a.py': 'lire(0)',
        'cases/secret/a.py': 'lire(1)',
      }),
    ),
  )
  const problems = async () => problemsOf(await buildCourse(join(folder, 'exercises'), pool))
  const refusal = [{ severity: 'error', path: expect.stringMatching(/a\.txt$/) }]
  // The second would come from the cache.
  expect([await problems(), await problems()]).toMatchObject([refusal, refusal])
})
