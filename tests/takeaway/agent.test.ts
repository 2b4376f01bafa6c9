// The AI track's project, as the page makes it, run in a terminal against the stand-in for each provider.
import { spawn } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { makeProject } from '../../app/features/takeaway/project/make-project'
import { partsOf, type SolvedPart } from '../../app/features/takeaway/project/project-parts'
import { buildCourse, type BuiltCourse, exercisesOf } from '../../course/built/built-course'
import { publishCourse, type Site } from '../../course/site/publish-course'
import { type Attempt, newStamp } from '../../progress/records'
import { writeFiles } from '../browser/courses'
import { apis, key, startProvider, type Turn } from '../models/provider'
import { pythonWithPytest } from '../runner/real-pytest'
import { shippedCourse } from '../track/shipped'
import { pool } from '../shared-runners'

const root = mkdtempSync(join(tmpdir(), 'etabli-agent-'))
const needed =
  /-(emporter-ton-agent|fenetre-de-contexte|tool-use-.*|boucle-agent|schema-outil|reessayer|bm25)$/
let course: BuiltCourse
let site: Site

beforeAll(async () => {
  const only = (folder: string) => needed.test(basename(folder))
  course = await buildCourse(shippedCourse, pool, { only })
  site = await publishCourse({ ...course, solutions: false })
})
afterAll(() => rmSync(root, { recursive: true }))

const projectIn = (language: string) =>
  exercisesOf(course)
    .flatMap(({ lesson = [] }) => lesson)
    .find((text) => text.language === language).project

/** The learner's works differ from the references by one message, which the model will be sent. */
function passesIn(language: string): Attempt[] {
  return exercisesOf(course)
    .flatMap(({ variants }) => variants.filter((variant) => variant.language === language))
    .map(({ exercise, revision, reference }) => ({
      ...newStamp({ exercise, language }),
      kind: 'attempt',
      revision,
      files: JSON.parse(JSON.stringify(reference).replace('Outil inconnu', 'Jamais vu')),
      status: 'passed',
      tests: [],
      xp: 0,
    }))
}

const partsFor = (language, records: Attempt[]) =>
  partsOf(projectIn(language).exercises, language, {
    exercises: site.catalog.tracks[0].exercises,
    records,
    currentId: (id) => id,
  })

async function downloaded(language: string, records = passesIn(language)) {
  const parts = partsFor(language, records) as SolvedPart[]
  const download = async (url: string) => JSON.parse(site.files.get(url).toString())
  const { file, outdated } = await makeProject(language, projectIn(language), parts, download)
  const entries = Object.entries(unzipSync(new Uint8Array(await file.arrayBuffer())))
  return { outdated, files: Object.fromEntries(entries.map(([path, bytes]) => [path, strFromU8(bytes)])) }
}

test('a kata that has not passed, or has in the other language, is told apart', () => {
  const [first, second, ...others] = passesIn('python')
  const records = [{ ...first, language: 'typescript' }, { ...second, status: 'failed' as const }, ...others]
  expect(partsFor('python', records)).toMatchObject([
    { status: 'elsewhere', language: 'typescript' },
    { status: 'missing' },
    ...others.map(() => ({ status: 'solved' })),
  ])
})

test('the latest pass of today’s tests is taken, and a pass of earlier tests alone is named', async () => {
  const [first, second, ...others] = passesIn('python')
  const run = (at: number, text: string, changes = {}) => ({
    ...first,
    at,
    files: { 'solution.py': text },
    ...changes,
  })
  const { files, outdated } = await downloaded('python', [
    run(1, 'ancien'),
    run(2, 'retenu'),
    run(3, 'autres tests', { revision: 'avant' }),
    run(4, 'faux', { status: 'failed' }),
    { ...second, revision: 'avant' },
    ...others,
  ])
  expect(files['python/exercices/fenetre_de_contexte/solution.py']).toBe('retenu')
  expect(outdated).toEqual([exercisesOf(course).find(({ id }) => id === second.exercise).title])
})

test('a site without references gains none, nor the project’s tests', () => {
  const published = [...site.files.values()].join('\n')
  expect(published).toContain('Ton agent écoute')
  expect(published).not.toContain('Chaque outil répond au modèle')
  for (const { reference } of exercisesOf(course).flatMap(({ variants }) => variants))
    for (const text of Object.values(reference))
      expect(published).not.toContain(JSON.stringify(text).slice(1, -1))
})

describe.each([
  {
    language: 'typescript',
    command: () => [process.execPath, '--import', import.meta.resolve('tsx'), 'main.ts'],
  },
  { language: 'python', command: () => [pythonWithPytest(), '-S', 'main.py'] },
])('in $language', ({ language, command }) => {
  beforeAll(async () => writeFiles(root, (await downloaded(language)).files))

  async function chat(variables: Record<string, string>, lines: string[]) {
    const [program, ...words] = command()
    const env = { PATH: process.env.PATH, PYTHONUTF8: '1', ...variables }
    const child = spawn(program, words, { cwd: join(root, language), env })
    const closed = new Promise((resolve) => child.on('close', resolve))
    child.stdin.on('error', () => {}).end(lines.map((line) => `${line}\n`).join(''))
    const [output, errors] = await Promise.all(
      [child.stdout, child.stderr].map(async (stream) => Buffer.concat(await stream.toArray()).toString()),
    )
    return { output, errors, code: await closed }
  }

  test.for(apis)('the learner’s agent chats through %s, and explains what fails', async (api, { expect }) => {
    const provider = await startProvider()
    const calls = [
      { name: 'chercher_notes', json: '{"question":"basilic"}' },
      { name: 'calculer', json: '{"a":6,"operation":"*","b":7}' },
      { name: 'effacer', json: '' },
    ]
    const questions: Turn[][] = [
      [{ error: 'rate' }, { calls }, { text: 'Mardi, et \u001b42.' }],
      [{ error: 'key' }],
      [{ error: 'quota' }],
      [{ error: 'model' }],
      Array(4).fill({ error: 'rate' }),
      [{ text: 'Il était', stop: 'length' }],
    ]
    provider.turns = questions.flat()
    const variables = { ETABLI_MODEL: 'petit', ETABLI_MODEL_API: api, ETABLI_MODEL_KEY: key }
    const { output, errors, code } = await chat({ ...variables, ETABLI_MODEL_URL: provider.address }, [
      ...questions.map((_, index) => `Question ${index}`),
      '/quitter',
      'Trop tard',
    ]).finally(provider.close)

    expect({ errors, code }).toEqual({ errors: '', code: 0 })
    expect(output.split('Toi > ').slice(1, -1)).toEqual(
      [
        /erreur 429.*Nouvel essai.*calculer {"a":6.*Mardi, et 42\.\n.*74 tokens/s,
        /La clé d’API a été refusée/,
        /n’a plus de crédit/,
        /n’existe pas/,
        /Trop de requêtes.*renonce/s,
        /Il était\n.*coupée/,
      ].map((said) => expect.stringMatching(said)),
    )
    expect(output).not.toContain(key.slice(0, 9))
    const sent = provider.requests.map(({ body }) => JSON.stringify(body.messages))
    expect(sent).toHaveLength(questions.flat().length)
    expect(sent[2]).toMatch(/le mardi et le samedi.*"42".*Jamais vu/)
    expect(sent.at(-1)).toMatch(/Question 0.*Mardi.*Question 5/)
  })

  test('a server that is not running, or no model, is explained', async ({ expect }) => {
    const provider = await startProvider()
    provider.close()
    const [stopped, unset] = await Promise.all([
      chat({ ETABLI_MODEL: 'petit', ETABLI_MODEL_URL: provider.address }, ['Bonjour']),
      chat({}, []),
    ])
    expect(stopped.output).toMatch(/Aucun serveur de modèle ne répond.*ollama serve/)
    expect(unset).toMatchObject({ code: 1, errors: expect.stringMatching(/^Choisis un modèle/) })
  })
})
