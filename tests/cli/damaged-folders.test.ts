import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkCourse } from '../../course/check/check-course'
import { checkExercise } from '../../course/check/check-exercise'
import { convertExercise } from '../../course/import/exercism/convert'
import { Repository } from '../../course/import/exercism/repository'
import { loadExercise } from '../../course/folder/exercise'
import { CourseFiles } from '../../course/folder/files'
import { locate } from '../../course/folder/locate'
import { AuthorError, hasErrors, Problems } from '../../course/problems'
import { pool } from '../shared-runners'
import { folderWith, readTree, type Tree } from './command'
import { course, doubling, exercise, hiddenTests, readme, under } from './courses'
import { damaged, noise } from './damage'
import { config, counter, repository } from './exercism'

const template: Tree = {
  ...readTree('templates/exercise', /\.(md|ts|py)$/),
  'README.md': readme('formerly: [piste/ancien]\n', 'Été ![vue](vue.png)\n\n:::python\n[Suite](../a)\n:::'),
  'vue.png': '',
}
const sound = course(under('exercises/piste/a', template))

function place(tree: Tree) {
  const root = join(folderWith(tree), 'exercises')
  return { root, files: new CourseFiles(root), at: { id: 'piste/a', folder: join(root, 'piste/a') } }
}

test('a damaged course is read whole, or each problem has its file and line', async () => {
  await fc.assert(
    fc.asyncProperty(damaged(sound), async (tree) => {
      const { root, files, at } = place(tree)
      expect(locate(at.folder).course).toBe(root)
      const { ok, problems } = await checkCourse(pool, { course: root }, { languages: [] })
      for (const { path, line } of problems) {
        const text = tree[`exercises${resolve(path).slice(root.length)}`] ?? ''
        expect(resolve(path).startsWith(root)).toBe(true)
        expect(line).toBeGreaterThan(0)
        expect(line).toBeLessThanOrEqual(
          Buffer.from(text)
            .toString()
            .split(/\r\n?|\n/).length,
        )
      }
      if (!ok) return
      const { header, variants } = loadExercise(files, at, new Problems())
      expect(header).toBeDefined()
      expect(variants).toHaveLength(2)
      for (const { folder, language, suite } of variants)
        expect(suite.hidden !== undefined).toBe(existsSync(join(folder, language.files.hidden)))
    }),
    { seed: 8, numRuns: 120 },
  )
})

test('no way of saving its files changes an exercise', () => {
  const ways = [
    (text) => `\uFEFF${text}`,
    (text) => text.replaceAll('\n', '\r\n'),
    (text) => text.normalize('NFD'),
  ]
  const read = (tree: Tree) => {
    const { root, files, at } = place(tree)
    const problems = new Problems()
    return JSON.stringify([loadExercise(files, at, problems), problems.list]).replaceAll(root, '')
  }
  const saved = Object.entries(sound).map(([path, text]) => [
    path,
    fc.subarray(ways).map((chosen) => chosen.reduce((changed, way) => way(changed), text)),
  ])
  const clean = read(sound)
  fc.assert(
    fc.property(fc.record(Object.fromEntries(saved)), (tree) => read(tree as Tree) === clean),
    { seed: 8, numRuns: 15 },
  )
})

test('whatever its header and the other files say, a correct solution in wrong/ never passes check', async () => {
  const others = course(exercise('a', { 'typescript/hidden.test.ts': hiddenTests, 'hints.md': '## Un\nMot' }))
  const headers = fc.tuple(noise, fc.constantFrom('Deux', 'Trois', ''), fc.oneof(fc.constant(''), noise))
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.constant(others), damaged(others)),
      headers,
      fc.boolean(),
      async (tree, [before, title, after], noisy) => {
        const source = doubling('n * 2', `${noisy ? `//${before}` : '//'} rejected-by: ${title}${after}\n`)
        const { files, at } = place({ ...tree, 'exercises/piste/a/typescript/wrong/a.ts': source })
        expect(hasErrors((await checkExercise(pool, files, at, ['typescript'])).problems)).toBe(true)
      },
    ),
    { seed: 8, numRuns: 25 },
  )
})

const pythonCounter: Tree = {
  '.meta/config.json': config('counter.py', 'counter_test.py', '.meta/example.py'),
  '.meta/example.py': 'from step import step\n',
  '.docs/instructions.md': '# Instructions append\n\n[a]: /b\n\n- ~~~exercism/note\n  [a](/b)\n  ~~~\n',
  'step.py': 'step = 1\n',
  'counter.py': '',
  'counter_test.py':
    'import counter\nclass ATest:\n    def test_a(self): patch("counter.a")\nclass BTest:\n    def test_a(self): pass\n',
}

test.each([
  ['typescript', counter],
  ['python', pythonCounter],
])('a damaged %s track of Exercism is converted within its folder, or refused by name', (language, files) => {
  const tree = repository(language, { counter: files })
  const paths = fc.array(
    fc.constantFrom(...Object.keys(files), '', '.', '../../../LICENSE', '/etc', 'a/../..'),
    { maxLength: 2 },
  )
  const values = fc.oneof({ weight: 5, arbitrary: paths }, { weight: 1, arbitrary: fc.jsonValue() })
  const reconfigured = fc
    .tuple(fc.constantFrom('solution', 'test', 'example'), values)
    .map(([key, value]) => {
      const changed = JSON.parse(String(files['.meta/config.json']))
      changed.files[key] = value
      return repository(language, { counter: { ...files, '.meta/config.json': JSON.stringify(changed) } })
    })
  fc.assert(
    fc.property(fc.oneof(damaged(tree), damaged(tree), reconfigured), (changed) => {
      try {
        const track = new Repository(join(folderWith(changed), 'repo'))
        for (const path of track.exercises.flatMap((listed) => Object.keys(convertExercise(track, listed))))
          expect(path).toMatch(/^(README\.md|hints\.md|(typescript|python)\/[\w.]+)$/)
      } catch (error) {
        if (!(error instanceof AuthorError)) throw error
      }
    }),
    { seed: 8, numRuns: 80 },
  )
})
