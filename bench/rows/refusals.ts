// Input past each stated limit of size or nesting, to its refusal. A row is the slowest, and the "peer" is a budget.
import { join } from 'node:path'
import { doubling, smallCourse, writeFiles, type CourseFiles } from '../../tests/browser/courses'
import { serve } from '../../tests/server/command'
import { teacherWithClass } from '../../tests/server/people'
import { etabli, inScratch } from '../command'
import { type Row, type Samples, timed } from '../row'

/** `attempt` gives what the user is told, which must hold `words`. */
async function slowest(
  cases: [name: string, words: string, attempt: () => Promise<string>][],
  budget: number,
): Promise<Samples> {
  const times: number[] = []
  for (const [name, words, attempt] of cases) {
    let told = ''
    times.push(await timed(async () => (told = (await attempt()).replace(/\s/g, ' '))))
    if (!told.includes(words)) throw new Error(`${name}: ${told.slice(0, 500)}`)
    console.error(`  ${name}: ${times.at(-1)!.toFixed()} ms`)
  }
  return { ours: [Math.max(...times)], peer: [budget] }
}

const [kata, code] = ['piste/doubler', 'piste/doubler/typescript']
const readme = (body: string, header = 'title: A'): CourseFiles => ({
  [`${kata}/README.md`]: `---\n${header}\nlevel: Débutant\nxp: 1\n---\n${body}`,
})
const modules = Array.from({ length: 2_000 }, (_, index) => `m${index}`)
const [check, test] = [
  ['check', '.'],
  ['test', kata, 'a.ts'],
]

const commands: [name: string, words: string, files: CourseFiles, args: string[]][] = [
  ['Markdown size', '100 ko', readme('a'.repeat(1e6)), check],
  ['Markdown depth', '100 niveaux', readme('*a '.repeat(16_000) + 'a* '.repeat(16_000)), check],
  [
    'Markdown elements',
    'éléments',
    readme(`${'|a'.repeat(250)}\n${'|-'.repeat(250)}\n${'a\n'.repeat(250)}\n`.repeat(60)),
    check,
  ],
  ['front matter', '10 000 caractères', readme('', `title: A\n${'# a\n'.repeat(20_000)}`), check],
  ['title', '200 caractères', readme('', `title: ${'a'.repeat(2_000)}`), check],
  ['source file', '1 Mo', { [`${code}/starter.ts`]: ' '.repeat(1e7) }, check],
  ['image', '20 Mo', { ...readme('![a](a.png)'), [`${kata}/a.png`]: 'a'.repeat(4e7) }, check],
  [
    'imported files',
    '200 fichiers',
    {
      ...Object.fromEntries(modules.map((name) => [`${code}/${name}.ts`, ''])),
      [`${code}/starter.ts`]: modules.map((name) => `import './${name}'\n`).join('') + doubling.starter,
    },
    check,
  ],
  [
    'tests in a file',
    'trop de tests',
    {
      [`${code}/visible.test.ts`]:
        "import { it } from 'vitest'\nfor (let n = 0; n < 50_000; n++) it('a', () => {})",
    },
    check,
  ],
  ['solution size', '1 Mo', { 'a.ts': ' '.repeat(1e7) }, test],
  [
    'solution nesting',
    'trop complexe',
    { 'a.ts': `export const a = ${'['.repeat(400_000)}${']'.repeat(400_000)}` },
    test,
  ],
  ['export file', '50 Mo', { 'a.json': ' '.repeat(1e8) }, ['grade', '.', 'a.json']],
]

function measureCommands(scratch: string): Promise<Samples> {
  return slowest(
    commands.map(([name, words, files, [command = '', ...paths]], index) => {
      const folder = join(scratch, `${index}`)
      writeFiles(folder, smallCourse(files))
      const attempt = (): Promise<string> =>
        etabli(undefined, command, ...paths.map((path) => join(folder, path))).then(
          () => 'accepted',
          ({ stdout, stderr }) => stdout + stderr,
        )
      return [name, words, attempt]
    }),
    2_000,
  )
}

async function measureRequests(scratch: string): Promise<Samples> {
  writeFiles(scratch, smallCourse())
  const server = await serve(scratch)
  try {
    const group = await teacherWithClass(server.url, server.link)
    const learner = await group.join('Élève')
    const post = (path: string, body: object) => async (): Promise<string> =>
      (await learner.send('POST', path, body)).text
    const work = (records: unknown[]): object => ({ sentAt: 0, records, drafts: [] })
    return await slowest(
      [
        ['form', '100 ko', post('api/code', { code: 'a'.repeat(1e6) })],
        ['batch size', '4 Mo', post('api/me/work', work(['a'.repeat(8e6)]))],
        ['batch items', '500 éléments', post('api/me/work', work(Array(100_000).fill({})))],
        ['name', '60 caractères', post('api/join', { code: group.code, name: 'a'.repeat(90_000) })],
      ],
      250,
    )
  } finally {
    await server.stop()
  }
}

export const rows: Row[] = [
  { name: 'refuse-commands', unit: 'ms', target: 1, measure: () => inScratch(measureCommands) },
  { name: 'refuse-requests', unit: 'ms', target: 1, measure: () => inScratch(measureRequests) },
]
