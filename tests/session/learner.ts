import { atom, type ReadableAtom } from 'nanostores'
import { onTestFinished, vi } from 'vitest'
import { examine } from '../../app/features/feedback/examine'
import { openSession } from '../../app/session/exercise-session'
import { createSideRunner } from '../../app/session/runners/side-runner'
import { unheard } from '../../app/site/class-link'
import { openCourse } from '../../app/site/course'
import { applyChanges, noProgress } from '../../progress/merge'
import { totalXp } from '../../progress/standing'
import { createLocalRunner } from '../../runner/node/local-runner'
import { localRunner } from '../shared-runners'

export const id = 'piste/double'
export const starter = {
  'solution.ts':
    "import { factor } from './factor'\nexport function double(n: number) {\n  return factor\n}\n",
  'factor.ts': 'export const factor = 2\n',
}
export const withBody = (body: string) => starter['solution.ts'].replace('return factor', body)
export const right = withBody('return n * factor')
export const wrong = withBody('return n + 1')
/** Passes the visible tests, and not the hidden one. */
export const tailored = withBody('return n === 2 ? 4 : 6')
export const endless = withBody('for (;;);')

const testFile = (path: string, tests: string) => ({
  path,
  files: { [path]: `import { expect, it } from 'vitest'\nimport { double } from './solution'\n${tests}` },
})
const sources = {
  language: 'typescript' as const,
  timeout: 5,
  support: {},
  visible: testFile(
    'visible.test.ts',
    "it('deux', () => expect(double(2)).toBe(4))\nit('trois', () => expect(double(3)).toBe(6))",
  ),
  hidden: testFile('hidden.test.ts', "it('grand', () => expect(double(70701)).toBe(141402))"),
}

export const runner = localRunner('typescript', { trusted: true })
// It lasts as long as this process, whose test files share it.
const sideRunner = createSideRunner(async () => (language) => createLocalRunner(language, { trusted: true }))

const reference = { ...starter, 'solution.ts': right }
const collection = await runner.collect(sources, reference)
if (collection.status !== 'collected') throw new Error(JSON.stringify(collection.problem))
export const { suite } = collection

const siteFiles = {
  'hidden.json': { ...suite.hidden, html: {} },
  'reference.json': { files: reference, html: {} },
}

export function variantWith(changes = {}) {
  return {
    language: 'typescript',
    revision: 'first',
    statement: '',
    hints: ['Multiplie.', 'Par deux.'],
    starter,
    timeout: suite.timeout,
    support: {},
    tabs: [],
    visible: { ...suite.visible, html: {} },
    hidden: { url: 'hidden.json', count: 1 },
    reference: 'reference.json',
    ...changes,
  }
}

/** The page's store, without the browser's database behind it. */
function memoryStore() {
  const $state = atom({ ...noProgress, loaded: true, saving: 'saved' })
  return {
    $state,
    add: ({ records = [], drafts = [] }) =>
      $state.set({ ...$state.get(), ...applyChanges($state.get(), { records, drafts }) }),
  }
}

/** One learner in one browser. Each `open` is a visit to the exercise, which lasts until the test ends. */
export function newLearner(catalogChanges = {}) {
  const store = memoryStore()
  const refresh = vi.fn()
  const exercise = { id, title: 'Double', level: 'Débutant', xp: 30, variants: {} }
  const courseWith = (changes = {}) => {
    const tracks = [{ id: 'piste', exercises: [{ ...exercise, ...changes }] }]
    return openCourse({ id: 'cours', tracks, ...catalogChanges }, store, refresh)
  }
  const network = { down: false }
  const $choice = atom<string | undefined>()
  const host = {
    $course: atom(courseWith()),
    async download(url: string) {
      if (network.down) throw new Error(`${url}: no network`)
      return siteFiles[url]
    },
    runner: async () => runner,
    onRunnerReady: vi.fn(),
    sideRunner,
    examine: vi.fn(examine),
    classLink: { $state: atom(unheard), grading: vi.fn(), reference: vi.fn() },
    quietRuns: { $choice, choose: $choice.set },
  }

  return {
    host,
    store,
    network,
    refresh,
    republish: (changes) => host.$course.set(courseWith(changes)),
    hear: (changes) => host.classLink.$state.set({ ...host.classLink.$state.get(), ...changes }),
    xp: () => totalXp(host.$course.get().$standings.get()),
    records: (kind: string) => store.$state.get().records.filter((record) => record.kind === kind),
    open(variant = variantWith(), previous?) {
      const session = openSession({ host, exercise, variant }, previous)
      const leave = session.begin()
      onTestFinished(leave)
      const type = (text: string) => session.draft.edit('solution.ts', text)
      async function run(text?: string) {
        if (text !== undefined) type(text)
        await session.runs.start()
        return session.$outcome.get()
      }
      return { ...session, leave, type, run }
    },
  }
}

/** The store's first value that `accepts` takes, starting with the present one. */
export function until<Value>($store: ReadableAtom<Value>, accepts: (value: Value) => unknown = Boolean) {
  return new Promise<Value>((resolve) => {
    onTestFinished($store.subscribe((value) => accepts(value) && resolve(value)))
  })
}
