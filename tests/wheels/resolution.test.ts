// From requirements.txt to an exercise's packages, against an index that the test serves.
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import listed from 'pyodide/pyodide-lock.json'
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { buildCourse, exercisesOf, problemsOf } from '../../course/built/built-course'
import { checkCourse } from '../../course/check/check-course'
import { CourseFiles } from '../../course/folder/files'
import { loadPackages } from '../../course/languages/python/packages/load'
import { resolverWheels } from '../../course/languages/python/packages/resolver-wheels'
import { pinnedWheel } from '../../course/languages/python/packages/sources/wheel-cache'
import { Problems } from '../../course/problems'
import { offlineList } from '../../course/site/offline-files'
import { publishCourse } from '../../course/site/publish-course'
import { digest } from '../../course/system/cache'
import { assetUrl } from '../../runner/packages'
import { folderWith, readJson, writeTree } from '../cli/command'
import { course, readme, under } from '../cli/courses'
import { pool } from '../shared-runners'
import { startIndex, wheel } from './local-index'

let index: Awaited<ReturnType<typeof startIndex>>

function publish(name, version, source = '', requires = [], tags = 'py3-none-any') {
  const file = `${name}-${version}-${tags}.whl`
  index.wheels.set(file, wheel(name, version, { [`${name}/__init__.py`]: source }, requires))
  return file
}

beforeAll(async () => {
  index = await startIndex()
  // The resolver's own wheels come from the machine's index, or its cache.
  for (const each of resolverWheels) index.wheels.set(each.file, await pinnedWheel(each))
  publish('calcul', '1.0', 'from socle import DEUX', [
    'socle>=1',
    'windows; os_name == "nt"',
    'plus; extra == "tout"',
  ])
  publish('calcul', '2.0', '', ['natif'])
  publish('calcul', '3.0rc1')
  index.yanked.add(publish('calcul', '1.5'))
  publish('socle', '1.0', 'DEUX = 2')
  publish('socle', '2.0', 'DEUX = 2 # version 2')
  publish('plus', '1.0')
  publish(
    'juge',
    '1.0',
    'import js\nfrom pyodide.ffi import JsProxy\ntry:\n    import ctypes\nexcept ImportError:\n    TROIS = 3',
  )
  publish('natif', '1.0', '', [], 'cp314-cp314-manylinux_2_28_x86_64')
  publish('natif', '1.0', '', [], 'cp312-cp312-pyemscripten_2024_0_wasm32')
  publish('fenetre', '1.0', 'import ctypes\nctypes.CDLL("libX11.so")')
})
afterAll(() => {
  index.close()
})
beforeEach(() => {
  index.asked = []
  index.isFaulty = false
  const settings = folderWith({
    'pip.conf': `\uFEFF[global]\r\n; école\r\nindex-url =\r\n  ${index.url}\r\nextra-index-url =\r\n`,
  })
  vi.stubEnv('PIP_CONFIG_FILE', join(settings, 'pip.conf'))
  vi.stubEnv('PIP_INDEX_URL', '')
  vi.stubEnv('PIP_EXTRA_INDEX_URL', '')
  vi.stubEnv('ETABLI_PYODIDE_URL', `http://${index.host}/pyodide`)
  vi.stubEnv('ETABLI_CACHE', join(settings, 'cache'))
})

const said = (problems) =>
  problems.map(({ path, line, severity, message }) =>
    `${path.split('/').at(-1)}:${line} ${severity} ${message}`.replaceAll('\u00A0', ' '),
  )

/** What one import gives, under `check`. */
async function importing(name, requirements, lock?) {
  const root = folderWith({ 'requirements.txt': requirements, 'requirements.lock.json': lock })
  const problems = new Problems(true)
  const packages = await loadPackages(
    new CourseFiles(root),
    [{ name, path: 'solution.py', line: 7 }],
    problems,
  )
  return { packages, errors: said(problems.list.filter(({ severity }) => severity === 'error')) }
}

function lockOf(file) {
  const [name, version] = file.split('-')
  const wheels = [{ name, version, file, from: 'index', sha256: digest(index.wheels.get(file)), needs: [] }]
  return JSON.stringify({
    format: 1,
    platform: 'pyemscripten_2026_0_wasm32',
    requirements: [name],
    wheels,
    leftOut: [],
  })
}

test('check writes the lock file, which then decides what is built and published', async () => {
  const python = (solution, more = {}) => ({
    'python/starter.py': 'def double(n):\n    return n\n',
    'python/solution.py': solution,
    'python/test_visible.py': 'from solution import double\n\ndef test_deux():\n    assert double(2) == 4\n',
    ...more,
  })
  const secret =
    'from juge import TROIS\nfrom solution import double\n\ndef test_trois():\n    assert double(TROIS) == 6\n'
  const folder = folderWith(
    course(
      {
        'exercises/requirements.txt':
          'Calcul[tout]\nsocle<2\njuge\npytest\nnatif\nautre ; sys_platform == "win32"\n',
      },
      under('exercises/piste/avec', {
        'README.md': readme(),
        ...python('import calcul\n\ndef double(n):\n    return n * calcul.DEUX\n', {
          'python/test_secret.py': secret,
        }),
      }),
      under('exercises/piste/sans', {
        'README.md': readme('', undefined, 'Sans'),
        ...python('def double(n):\n    return n * 2\n'),
      }),
    ),
  )
  const root = join(folder, 'exercises')
  const check = () => checkCourse(pool, { course: root }, { languages: ['python'], mutants: true })
  const report = await check()
  expect(said(report.problems)).toEqual([
    expect.stringMatching(/^requirements.lock.json:1 warning Ce fichier vient d’être écrit/),
    expect.stringMatching(/^requirements.txt:5 warning .*« natif » n’est publié ni en pur Python/),
  ])
  expect(report.exercises.map(({ tests }) => tests.python)).toEqual([2, 1])
  // Not the pre-release, nor the version that needs a native package, nor the one that was withdrawn.
  const lock = readJson(root, 'requirements.lock.json')
  expect(lock.wheels.map(({ name, version, needs }) => [name, version, ...needs].join(' '))).toEqual([
    'calcul 1.0 plus socle',
    'juge 1.0',
    'plus 1.0',
    'socle 1.0',
  ])
  expect(JSON.stringify(lock)).not.toMatch(/127\.0|prof|passe|http/)

  index.asked = []
  const built = await buildCourse(root, pool)
  const site = await publishCourse(built)
  const [using, plain] = exercisesOf(built).map(({ variants }) => variants[0])
  expect(index.asked).toEqual([])
  expect(plain.suite.packages).toBeUndefined()
  const urls = using.suite.packages.map(({ code }) => assetUrl(code))
  expect([...site.files.keys()].filter((url) => url.endsWith('.bin'))).toEqual(urls)
  expect(offlineList([], site).languages.python).toEqual(expect.arrayContaining(urls))
  expect([...site.files.values()].join()).not.toContain('juge')

  const requirements = readFileSync(join(root, 'requirements.txt'), 'utf8')
  writeTree(root, { 'requirements.txt': requirements.replace('socle<2', 'socle>=2') })
  expect(said((await check()).problems)).toEqual([
    expect.stringMatching(/lock.json:1 error .*plus à jour.*« socle>=2 »/),
  ])
  const changed = await buildCourse(root, pool)
  expect(said(problemsOf(changed))[0]).toMatch(/lock.json:1 warning .*plus à jour/)
  expect(readJson(root, 'requirements.lock.json')).toEqual(lock)
  expect(exercisesOf(changed)[0].variants[0].revision).not.toBe(using.revision)
  expect(exercisesOf(changed)[1].variants[0].revision).toBe(plain.revision)

  // A file that no exercise uses is left alone, whatever it holds.
  rmSync(join(root, 'piste/avec'), { recursive: true })
  rmSync(join(root, 'requirements.lock.json'))
  writeTree(root, { 'requirements.txt': '-e .' })
  expect(problemsOf(await buildCourse(root, pool))).toEqual([])
  expect(existsSync(join(root, 'requirements.lock.json'))).toBe(false)
})

test('a package that the index lacks comes from Pyodide’s host, and its dependencies from the index', async () => {
  const file = 'dessin-1.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl'
  const bytes = wheel('dessin', '1.0', { 'trait/__init__.py': '', 'trait/fin.py': 'import socle' }, [
    'socle<2',
    'natif',
  ])
  index.pyodide.set(file, bytes)
  publish('dessin', '0.1')
  listed.packages['dessin'] = {
    name: 'Dessin',
    version: '1.0',
    file_name: file,
    sha256: digest(bytes),
    depends: ['socle'],
  }
  onTestFinished(() => void delete listed.packages['dessin'])
  expect((await importing('trait.fin.Crayon', 'dessin')).packages).toMatchObject([
    { name: 'dessin', version: '1.0', imported: ['trait.fin'] },
    { name: 'socle', version: '1.0', imported: [] },
  ])
  expect(index.asked.filter((path) => path.startsWith('pyodide'))).toEqual([`pyodide/${file}`])
})

test.each([
  ['natif', 'natif', /^solution.py:7 .*« natif » ne peut pas tourner ici.*pyemscripten_2026_0/],
  ['inconnu', 'inconnu', /^solution.py:7 .*« inconnu » n’est pas dans l’index/],
  ['socle', 'socle==1.0\nsocle==2.0', /^requirements.txt:1 .*ne vont pas ensemble.*socle==1.0.*socle==2.0/],
  ['socle', 'juge\nsocle>=>2', /^requirements.txt:2 .*ne se lit pas/],
  ['socle', `socle --hash=sha256:${'0'.repeat(64)}`, /« socle » n’a aucun fichier.*--hash/],
])('%s, from « %s », is refused by name', async (name, requirements, message) => {
  expect(await importing(name, requirements)).toEqual({
    packages: undefined,
    errors: [expect.stringMatching(message)],
  })
})

test('a misspelt import, a package whose import fails and a damaged lock file are named', async () => {
  const lock = lockOf('fenetre-1.0-py3-none-any.whl')
  const errors = async (name, text = lock) => (await importing(name, 'fenetre', text)).errors.join()
  expect(await errors('fenetres')).toMatch(/^solution.py:7 .*« fenetres ».*« fenetre ».*requirements.txt/)
  expect(await errors('fenetre')).toMatch(
    /^solution.py:7 .*« fenetre » ne peut pas tourner ici.*ctypes.CDLL n’existe pas ici/,
  )
  expect(await errors('fenetre', `<<<<<<< HEAD\n${lock}`)).toMatch(/^requirements.lock.json:1 .*abîmé/)
})

test('a wrong hash, a refused password and a missing network are named, without the password', async () => {
  const file = publish('fragile', '1.0')
  const errors = async () => (await importing('fragile', 'fragile', lockOf(file))).errors.join()
  index.isFaulty = true
  expect(await errors()).toMatch(`${file} reçu de ${index.host} n’a pas la bonne empreinte`)
  index.isFaulty = false

  const plug = index.unplug()
  const unplugged = await errors().finally(plug)
  expect(unplugged).toMatch(`« fragile » : le réseau ne permet pas de joindre ${index.host}`)
  expect(unplugged).not.toMatch(/prof|passe/)

  vi.stubEnv('PIP_INDEX_URL', index.url.replace('mot', 'faux'))
  expect(await errors()).toMatch(`${index.host} refuse l’accès`)
})

test('a wheel is downloaded once, and again if its copy in the cache is damaged', async () => {
  const file = 'socle-1.0-py3-none-any.whl'
  const pinned = { name: 'socle', file, sha256: digest(index.wheels.get(file)), from: 'index' } as const
  await pinnedWheel(pinned)
  await pinnedWheel(pinned)
  expect(index.asked).toEqual(['simple/socle', `fichiers/${file}`])
  writeTree(process.env.ETABLI_CACHE, { [`wheels/${pinned.sha256}`]: 'abîmé' })
  expect(await pinnedWheel(pinned)).toEqual(index.wheels.get(file))
})

test('a wheel that writes outside its folder is refused', async () => {
  const file = 'intrus-1.0-py3-none-any.whl'
  index.wheels.set(file, wheel('intrus', '1.0', { '../intrus.py': '' }))
  expect((await importing('intrus', 'intrus', lockOf(file))).errors.join()).toMatch(
    'n’est pas un paquet valide',
  )
})
