import { once } from 'node:events'
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sirv from 'sirv'
import { expectNoViolation } from '../axe'
import { classroomHost, doubling, firstKata, library, smallCourse, writeFiles } from '../courses'
import { expect, tablet, test as base } from '../fixtures'

/** A host that can be unplugged. It lets the browser cache nothing, so what works offline owes it to the worker. */
const test = base.extend({
  async host({}, provide) {
    const folder = mkdtempSync(join(tmpdir(), 'etabli-host-'))
    const serve = sirv(folder, {
      dev: true,
      setHeaders: (response) => response.setHeader('Cache-Control', 'no-store'),
    })
    const host = {
      folder,
      asked: [],
      cut: undefined,
      held: undefined,
      put(site, path = '') {
        rmSync(join(folder, path), { recursive: true, force: true })
        cpSync(site.out, join(folder, path), { recursive: true, filter: (file) => !/\.(br|gz)$/.test(file) })
      },
    }
    const server = createServer(async (request, response) => {
      host.asked.push(request.url)
      if (host.held?.pattern.test(request.url)) await host.held.until
      if (host.cut?.test(request.url)) request.socket.destroy()
      else serve(request, response)
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    await provide(Object.assign(host, { url: `http://127.0.0.1:${server.address().port}/` }))
    server.closeAllConnections()
    server.close()
    rmSync(folder, { recursive: true })
  },
})

test.use({ ...tablet, serviceWorkers: 'allow' })

const everything = /./
const ready = (page) => expect(page.getByText('Prêt hors ligne')).toBeVisible()
const openProfile = (page) => page.getByRole('link', { name: /^Ton profil/ }).click()

/** The paths in each of the origin's caches. */
function cached(page) {
  return page.evaluate(async () => {
    const paths = async (name) =>
      (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname)
    return Object.fromEntries(
      await Promise.all((await caches.keys()).map(async (name) => [name, await paths(name)])),
    )
  })
}

test.describe('on a computer', () => {
  test.use({ hasTouch: false, typeChecker: true })

  test('after one visit the whole course works offline, in the languages used so far', async ({
    page,
    learner,
    host,
    katas,
  }) => {
    host.put(katas)
    const files = async () => Object.values(await cached(page)).flat()
    await learner.open(host.url, 'ai-engineering/tool-use-executer-un-outil')
    await ready(page)
    expect(host.asked.filter((path) => /python|references/.test(path))).toEqual([])

    host.cut = everything
    await page.goto('about:blank')
    await learner.open(host.url, firstKata.id)
    expect(await learner.run(`${firstKata.read('typescript/solution.ts')}const faux: string = 1`)).toBe(
      'passed',
    )
    await learner.write('const faux: string = 1')
    await expect(page.locator('.squiggly-error')).toHaveCount(1)
    await Promise.all([page.waitForEvent('download'), learner.button('Télécharger').click()])
    await expect(page.getByText('Prêt hors ligne en TypeScript sauf les solutions')).toBeVisible()
    await learner.button('Python').click()
    await expect(page.getByText('n’est prêt qu’en TypeScript')).toBeVisible()
    await expect(page.getByText('Prêt hors ligne')).toBeHidden()

    host.cut = undefined
    await page.reload()
    expect(await learner.run('# en cours')).toBe('failed')
    await openProfile(page)
    await expect(page.getByText('Prêt en TypeScript et Python.')).toBeVisible()
    const reference = `references/${readdirSync(join(host.folder, 'references'))[0]}`
    writeFiles(host.folder, { 'api/session': '{}' })
    const reachable = () =>
      page.evaluate(
        (paths) =>
          Promise.all(
            paths.map((path) =>
              fetch(path).then(
                ({ ok }) => ok,
                () => false,
              ),
            ),
          ),
        [reference, 'api/session'],
      )
    expect(await reachable()).toEqual([true, true])

    host.cut = everything
    await page.goto('about:blank')
    await learner.open(host.url, firstKata.id)
    expect(await learner.run(firstKata.read('python/solution.py'))).toBe('passed')
    expect(await reachable()).toEqual([false, false])
    expect((await files()).filter((path) => /references|api\//.test(path))).toEqual([])
  })
})

test('a language that was only looked at stops downloading, and leaves the cache', async ({
  page,
  learner,
  host,
  katas,
}) => {
  host.put(katas)
  // Only the service worker asks for it, and it never comes.
  host.held = { pattern: /typescript-probes/, until: new Promise(() => {}) }
  await learner.open(host.url, firstKata.id)
  await expect.poll(() => host.asked.some((path) => host.held.pattern.test(path))).toBe(true)
  await learner.choose('Python')
  await expect(page.getByText('Prêt hors ligne en Python')).toBeVisible()
  const files = Object.values(await cached(page)).flat()
  expect(files.filter((path) => /typescript|esbuild/.test(path))).toEqual([])

  host.cut = everything
  await page.goto('about:blank')
  await page.goto(`${host.url}#/?q=compacter`)
  await expect(page.getByRole('listitem').getByRole('link')).toHaveText(['Résumer une conversation longue'])
})

test('nothing is fetched for later before the compiler is in, and a cut download is never called ready', async ({
  page,
  context,
  learner,
  host,
  small,
}) => {
  host.put(small)
  let release
  host.held = { pattern: /\.wasm$/, until: new Promise((resolve) => (release = resolve)) }
  host.cut = /python-editor|test-plan/
  await page.clock.install()
  await learner.open(host.url, doubling.id)
  await page.clock.fastForward(10_000)
  await learner.write(doubling.solution)
  await expect(page.getByText('Enregistré dans ce navigateur')).toBeVisible()
  expect(host.asked.filter((path) => /service-worker|offline\.json/.test(path))).toEqual([])
  release()
  expect(await learner.run()).toBe('passed')

  await openProfile(page)
  await expect(page.getByText('Le cours n’a pas pu être gardé en entier')).toBeVisible()
  await expect(page.getByText('Prêt hors ligne')).toBeHidden()
  host.cut = undefined
  await learner.button('Réessayer').click()
  await ready(page)

  const devtools = await context.newCDPSession(page)
  expect(JSON.parse((await devtools.send('Page.getAppManifest')).data).name).toBe('Petit cours')
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors')
  // A test's browser is a private one, where nothing is ever installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([])
})

/** Gives every script a new name, as another release of the app would. */
function renameScripts(folder) {
  const assets = join(folder, 'assets')
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'))
  const renamed = (name) => name.replace(/\.js$/, '-2.js')
  const anyScript = new RegExp(scripts.join('|'), 'g')
  for (const file of [
    ...scripts.map((name) => join(assets, name)),
    join(folder, 'index.html'),
    join(folder, 'offline.json'),
  ]) {
    // A byte a character, which is quicker.
    writeFileSync(file, readFileSync(file, 'latin1').replace(anyScript, renamed), 'latin1')
  }
  for (const name of scripts) renameSync(join(assets, name), join(assets, renamed(name)))
}

test('a new version arrives without breaking an open tab or losing its draft', async ({
  page,
  context,
  learner,
  host,
  publish,
}) => {
  const course = smallCourse()
  for (const [path, text] of Object.entries(course)) course[path.replace('doubler/', 'encore/')] = text
  const statement = (text) => ({
    'piste/encore/README.md': `---\ntitle: Encore\nlevel: Débutant\nxp: 10\n---\n${text}\n`,
  })
  const site = await publish({ ...course, ...statement('Premier énoncé.') })
  host.put(site)
  await learner.open(host.url, doubling.id)
  await ready(page)
  await learner.write('// en cours')

  writeFiles(site.course, statement('Second énoncé.'))
  await site.rebuild()
  host.put(site)
  renameScripts(host.folder)
  const newer = await context.newPage()
  await newer.goto(host.url)
  await ready(newer)
  await newer.close()

  await page.evaluate(() => dispatchEvent(new Event('online')))
  await expect(page.getByText('Une nouvelle version du cours est prête.')).toBeVisible()
  await openProfile(page)
  await expect(learner.button('Exporter ma progression')).toBeVisible()
  await expectNoViolation(page)
  await learner.open(host.url, 'piste/encore')
  await expect(page.getByText('Premier énoncé.')).toBeVisible()

  host.cut = everything
  await learner.button('Recharger').click()
  await expect(page.getByText('Second énoncé.')).toBeVisible()
  await page.getByRole('link', { name: 'Doubler' }).click()
  await page.getByRole('heading', { name: 'Doubler' }).waitFor()
  expect(await learner.code()).toBe('// en cours')
  await ready(page)

  host.cut = undefined
  await page.evaluate(() => dispatchEvent(new Event('online')))
  const oldScripts = async () =>
    Object.values(await cached(page))
      .flat()
      .filter((path) => /(?<!-2)\.js$/.test(path))
  await expect.poll(oldScripts).toEqual([])
})

test('without a service worker, an open tab finds an exercise that was published again', async ({
  page,
  host,
  publish,
}) => {
  const site = await publish(smallCourse())
  host.put(site)
  await page.goto(host.url.replace('127.0.0.1', classroomHost))
  const link = page.getByRole('link', { name: 'Doubler' })
  await link.waitFor()
  writeFiles(site.course, {
    'piste/doubler/README.md': '---\ntitle: Doubler\nlevel: Débutant\nxp: 10\n---\nRevu.\n',
  })
  await site.rebuild()
  host.put(site)
  await link.click()
  await expect(page.getByText('Revu.')).toBeVisible()
  await openProfile(page)
  await expect(page.getByText('il faut une adresse en https')).toBeVisible()
})

test('a course under another’s path keeps a cache of its own', async ({
  page,
  learner,
  host,
  sql,
  small,
}) => {
  host.put(sql)
  host.put(small, 'petit')
  await learner.open(host.url, library.id)
  await ready(page)
  await learner.open(`${host.url}petit/`, doubling.id)
  await ready(page)
  const caches = Object.entries(await cached(page))
  expect(caches).toHaveLength(2)
  for (const [name, paths] of caches)
    expect(new Set(paths.map((path) => path.startsWith('/petit/')))).toEqual(
      new Set([name.includes('petit-cours')]),
    )

  host.cut = everything
  await page.reload()
  expect(await learner.run(doubling.solution)).toBe('passed')
  await learner.open(host.url, library.id)
  await expect(learner.xp).toHaveText('0 XP')
})
