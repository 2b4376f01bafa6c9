import { join, relative } from 'node:path'
import { expect, test } from 'vitest'
import { checkCourse } from '../../course/check/check-course'
import { createExercise } from '../../course/folder/scaffold'
import { languageIds } from '../../runner/language-ids'
import { pool } from '../shared-runners'
import { etabli, folderWith, type Tree, writeTree } from './command'
import { course, exercise as inTypeScript, readme, under } from './courses'

const sound: Tree = {
  'sql/schema.sql': 'CREATE TABLE t (a INTEGER);\n',
  'sql/starter.sql': '-- À toi.\n',
  'sql/solution.sql': 'SELECT a FROM t WHERE a > 1;\n',
  'cases/visible/a.sql': 'INSERT INTO t VALUES (1), (2);\n',
}

const faults: [changes: Tree, place: string, message: string][] = [
  [{ 'sql/schema.sql': 'CREATE TABLE t (a);\nCREATE TABEL u (a);' }, 'sql/schema.sql:2', 'TABEL'],
  [{ 'cases/hidden/b.sql': '-- Deux\n\nINSERT INTO t VALUES (1, 2);' }, 'cases/hidden/b.sql:3', '2 values'],
  [{ 'sql/solution.sql': 'SELECT a,\n  b FROM t' }, 'sql/solution.sql:2', 'no such column: b'],
  [{ 'sql/solution.sql': "SELECT date('now')" }, 'cases/visible/a.sql:1', 'de l’heure'],
  [{ 'sql/starter.sql': 'SELECT 2' }, 'sql/starter.sql:1', 'réussit déjà'],
  [{ 'sql/wrong/a.sql': '-- rejected-by: visible/a.sql\nSELECT 2' }, 'sql/wrong/a.sql:1', 'ne rejette pas'],
  [{ 'sql/donnees.sql': 'INSERT INTO t VALUES (3);' }, 'sql/donnees.sql:1', 'jamais lu'],
  [{ 'cases/visible/a.sql': '' }, 'cases/visible/a.sql:1', 'dans aucun cas'],
  [{ 'cases/visible/b.in': '2' }, 'cases/visible/b.in:1', 'jamais lue'],
  [{ 'cases/visible/a.sql': undefined }, 'sql:1', 'Il manque un cas visible'],
]

test('each fault of an SQL exercise has its file and line, and a folder of data may still be named sql', async () => {
  const trees = faults.map(([changes], index) =>
    under(`exercises/piste/e${index}`, { 'README.md': readme('', '', `e${index}`), ...sound, ...changes }),
  )
  const withData = inTypeScript('donnees', {
    'README.md': readme('', '[Les données](sql/t.csv)'),
    'sql/t.csv': 'a\n',
    'src/a.txt': '',
  })
  const root = join(folderWith(course(withData, ...trees)), 'exercises')
  const { problems } = await checkCourse(pool, { course: root }, { languages: ['sql'] })
  expect(problems.map(({ path, line, message }) => [`${relative(root, path)}:${line}`, message])).toEqual(
    faults.map(([, place, message], index) => [`piste/e${index}/${place}`, expect.stringContaining(message)]),
  )
})

test('the example’s cases reject every mutant, and `test` prints the rows that differ', async () => {
  const folder = folderWith(course())
  const root = join(folder, 'exercises')
  createExercise(root, 'piste', 'livres', { kind: 'sql', languages: languageIds })
  const { problems, mutants } = await checkCourse(
    pool,
    { course: root },
    { languages: ['sql'], mutants: true },
  )
  expect([problems, mutants.survivors, mutants.total]).toEqual([[], [], 7])

  writeTree(folder, { 'essai.sql': 'SELECT titre, nom FROM livre JOIN auteur ON auteur.id = auteur_id' })
  const { code, out } = await etabli(folder, 'test', 'exercises/piste/livres', 'essai.sql')
  expect([code, out]).toEqual([1, expect.stringMatching(/Les Misérables +│ Victor Hugo +← en trop/)])
})
