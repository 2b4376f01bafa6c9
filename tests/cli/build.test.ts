import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { get, type IncomingMessage } from 'node:http'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { brotliDecompressSync, gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { etabli, folderWith, readJson, readTree, started, writeTree } from './command'
import { course, doubling, exercise, hiddenTests, readme, testFile } from './courses'

const courseFiles = /^(course\.json|(data|files|references)\/\w+\.\w+)$/

async function build(folder: string) {
  const { code, error } = await etabli(folder, 'build', '--out', 'site')
  expect(code, error).toBe(0)
  const site = join(folder, 'site')
  const catalog = readJson(site, 'course.json')
  const variant = readJson(site, catalog.tracks[0].exercises[0].variants.typescript)
  return { site, error, catalog, variant, published: readTree(site, courseFiles) }
}

// The first build on a machine also compresses the app.
describe('build', { timeout: 240_000 }, () => {
  test('publishes what is imported, and neither wrong solutions, unused files nor drafts', async () => {
    const { variant, published, site } = await build(
      folderWith(
        course(
          {
            'exercises/piste/lib/deux.ts': 'export const deux = 2',
            'exercises/piste/lib/autre.ts': '// SECRET',
          },
          exercise('a', {
            'typescript/starter.ts': doubling(
              'n',
              "import type { Prix } from './types'\nexport type { Prix }\n",
            ),
            'typescript/types.ts': 'export type Prix = number',
            'typescript/solution.ts': doubling('n * deux', "import { deux } from '../../lib/deux'\n"),
            'typescript/hidden.test.ts': testFile(
              "import cas from './cas.json'",
              "test('Cas', () => expect(double(cas[0])).toBe(1554))",
            ),
            'typescript/cas.json': '[777]',
            'typescript/solution copy.ts': '// SECRET',
            'typescript/wrong/a.ts': doubling('0', '// rejected-by: Deux\n// SECRET\n'),
          }),
          exercise('b', { 'README.md': readme('draft: true\n', 'SECRET'), 'typescript/solution.ts': '(' }),
        ),
      ),
    )
    expect(JSON.stringify(published)).not.toContain('SECRET')
    expect(Object.keys(variant.support)).toEqual(['../../lib/deux.ts', 'types.ts'])
    expect(variant.tabs).toEqual(['types.ts'])
    expect(JSON.stringify(variant)).not.toMatch(/777|1554|n \* deux/)
    expect(readJson(site, variant.hidden.url).files['cas.json']).toBe('[777]')
    expect(readJson(site, variant.reference).files['solution.ts']).toContain('n * deux')
  })

  test('a course with tests that never run is still built, with a warning, under names that Jekyll keeps', async () => {
    const { site, published, error } = await build(
      folderWith(
        course(
          exercise('a', {
            'README.md': readme('', '[Données](_notes.csv)'),
            '_notes.csv': 'a;b',
            'typescript/caches.ts': hiddenTests,
          }),
        ),
      ),
    )
    expect(error).toMatch(/caches\.ts:1: \(avertissement\) Ce fichier ne serait jamais lancé/)
    expect(Object.values(published)).toContain('a;b')
    const paths = readdirSync(site, { recursive: true, encoding: 'utf8' })
    // GitHub Pages drops such names in a subfolder. The page asks for neither: one is for GitHub, one for the next build.
    expect(paths.filter((path) => /(^|[\\/])[_.#~]|~$/.test(path)).toSorted()).toEqual([
      '.etabli-site',
      '.nojekyll',
    ])
  })

  test('a rebuild removes what is no longer published, and keeps the author’s own files', async () => {
    const folder = folderWith(course(exercise('a')))
    const before = await build(folder)
    writeTree(folder, {
      'site/CNAME': 'cours.example',
      'exercises/README.md': '---\ntitle: Essai\nid: essai\nsolutions: false\n---\n',
    })
    const after = await build(folder)
    expect(after.variant.reference).toBeUndefined()
    expect(existsSync(join(after.site, before.variant.reference))).toBe(false)
    expect(readFileSync(join(after.site, 'CNAME'), 'utf8')).toBe('cours.example')
  })

  test('a rename is reported until `formerly` names the old folder, number included', async () => {
    const folder = folderWith(course(exercise('10-a')))
    await build(folder)
    rmSync(join(folder, 'exercises/piste/10-a'), { recursive: true })
    writeTree(folder, exercise('10-b'))
    expect((await etabli(folder, 'build', '--out', 'site')).error).toContain('formerly: [piste/a]')
    writeTree(folder, exercise('10-b', { 'README.md': readme('formerly: [piste/10-a]\n') }))
    expect((await build(folder)).catalog.tracks[0].exercises[0].formerly).toContain('piste/a')
  })

  test('refuses a course that can’t be read, and leaves the earlier site as it was', async () => {
    const folder = folderWith(course(exercise('a')))
    const { site, published } = await build(folder)
    writeTree(folder, { 'exercises/README.md': '---\ntitle: Sans identifiant\n---\n' })
    rmSync(join(folder, 'exercises/piste/a/typescript/starter.ts'))
    const { code, error } = await etabli(folder, 'build', '--out', 'site')
    expect(code).toBe(1)
    expect(error).toMatch(/starter\.ts:1: [^]*README\.md:1: .*« id »/)
    expect(readTree(site, courseFiles)).toEqual(published)
  })

  test.each(['notes', 'notes/a.txt', 'exercises', '.'])(
    'never writes over %s, which it did not create',
    async (out) => {
      const folder = folderWith({ 'notes/a.txt': 'à moi', ...course(exercise('a')) })
      const before = readTree(folder)
      expect((await etabli(folder, 'build', '--out', out)).code).toBe(1)
      expect(readTree(folder)).toEqual(before)
    },
  )

  test('follows neither a path nor a symbolic link out of the course', async () => {
    const body =
      '![a](../../../secret.png)\n\n![b](lien.png)\n\n<img src="dossier/secret.png">\n\n[c](typescript/solution.ts)'
    const folder = folderWith({
      'secret.png': 'SECRET',
      ...course(exercise('a', { 'README.md': readme('', body) })),
    })
    symlinkSync(join(folder, 'secret.png'), join(folder, 'exercises/piste/a/lien.png'))
    symlinkSync(folder, join(folder, 'exercises/piste/a/dossier'))
    const { code, error } = await etabli(folder, 'build', '--out', 'site')
    expect(code).toBe(1)
    expect(error).toMatch(
      /dossier:1: Ce lien[^]*lien\.png:1: Ce lien[^]*md:6: .*sort du dossier[^]*md:12: .*pas publié/,
    )
    expect(existsSync(join(folder, 'site'))).toBe(false)
  })
})

test(
  'serve gives the built site alone, compressed, to this machine alone',
  { timeout: 240_000 },
  async () => {
    const folder = folderWith(course(exercise('a')))
    const url = await started(folder, ['serve'])
    const ask = (path: string, headers = {}) =>
      new Promise<IncomingMessage>((done) => get(url, { path, headers, agent: false }, done))
    const catalog = await fetch(`${url}course.json`)
    expect(catalog.headers.get('cache-control')).toBe('no-cache')
    const path = `/${(await catalog.json()).tracks[0].exercises[0].variants.typescript}`

    const plain = await ask(path, { range: 'bytes=5-2' })
    expect(plain.headers['cache-control']).toContain('immutable')
    const bytes = await buffer(plain)
    expect(brotliDecompressSync(await buffer(await ask(path, { 'accept-encoding': 'gzip, br' })))).toEqual(
      bytes,
    )
    expect(gunzipSync(await buffer(await ask(path, { 'accept-encoding': 'gzip' })))).toEqual(bytes)

    expect((await ask('/')).statusCode).toBe(200)
    expect((await ask('/', { host: 'ailleurs.example' })).statusCode).toBe(403)
    for (const other of ['/.etabli-site', '/../exercises/README.md', '/piste/a/typescript/solution.ts', '/%'])
      expect((await ask(other)).statusCode).toBe(404)

    const busy = await etabli(folder, 'serve', '--port', new URL(url).port, '--data', 'autre')
    expect(existsSync(join(folder, 'autre'))).toBe(false)
    expect(busy).toMatchObject({ code: 1, error: expect.stringContaining('déjà pris') })
  },
)
