// One file, so that all its tests share two warm sandboxes.
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { branchDraft } from '../../progress/drafts'
import { limits } from '../../runner/limits'
import {
  endless,
  id,
  newLearner,
  right,
  runner,
  starter,
  suite,
  tailored,
  until,
  variantWith,
  withBody,
  wrong,
} from './learner'

const workWith = (text: string) => ({ ...starter, 'solution.ts': text })
const subject = { exercise: id, language: 'typescript' }

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

describe('the draft', () => {
  it('is found again at the next visit, with each file that was edited', () => {
    const learner = newLearner()
    const session = learner.open()
    expect(learner.store.$state.get().drafts).toEqual([])
    session.type(right)
    session.draft.edit('factor.ts', 'export const factor = 3')
    expect(learner.open().draft.$work.get()).toEqual({
      'solution.ts': right,
      'factor.ts': 'export const factor = 3',
    })
  })

  it('goes to the history at a reset, which can be undone', () => {
    const learner = newLearner()
    const { draft, type } = learner.open()
    const shownInEditor = vi.fn()
    draft.onReplace(shownInEditor)
    type(wrong)
    draft.reset()
    expect(draft.$work.get()).toEqual(starter)
    expect(learner.records('text')).toMatchObject([{ reason: 'reset', files: workWith(wrong) }])
    draft.undo()
    expect(shownInEditor.mock.calls).toEqual([[starter], [workWith(wrong)]])
    expect(draft.$undoable.get()).toBeUndefined()
    expect(learner.records('text')).toHaveLength(1)
  })

  it('offers no undo when a reset changed nothing, or once the learner types again', () => {
    const { draft, type } = newLearner().open()
    draft.reset()
    expect(draft.$undoable.get()).toBeUndefined()
    type(wrong)
    draft.reset()
    expect(draft.$undoable.get()?.action).toBe('reset')
    type(right)
    expect(draft.$undoable.get()).toBeUndefined()
  })

  it('goes to the history before a version is restored', () => {
    const learner = newLearner()
    const { draft, type } = learner.open()
    type(wrong)
    draft.restore(workWith(right))
    expect(draft.$work.get()).toEqual(workWith(right))
    expect(learner.records('text')).toMatchObject([{ reason: 'restore', files: workWith(wrong) }])
  })

  it('does not change under the cursor when another tab writes, even if the tests then change', () => {
    const learner = newLearner()
    const session = learner.open()
    session.type(wrong)
    const [held] = learner.store.$state.get().drafts
    learner.store.add({ drafts: [branchDraft(subject, workWith(right), held, held)] })
    expect(session.draft.$work.get()).toEqual(workWith(wrong))
    const changed = variantWith({ revision: 'second', starter: { ...starter } })
    expect(learner.open(changed, session).draft.$work.get()).toEqual(workWith(wrong))
    expect(learner.open().draft.$work.get()).toEqual(workWith(right))
  })

  it('gains a file that the author adds, and leaves in the history one that the author removes', () => {
    const learner = newLearner()
    learner.open().draft.edit('factor.ts', '// le mien')
    const changed = { 'solution.ts': starter['solution.ts'], 'added.ts': '// nouveau' }
    const { draft, type } = learner.open(variantWith({ starter: changed }))
    expect(draft.$work.get()).toEqual(changed)
    type(wrong)
    type(right)
    expect(learner.records('text')).toMatchObject([{ files: { 'factor.ts': '// le mien' } }])
  })
})

describe('a run', () => {
  it('earns the XP once, and only when the hidden tests pass too', async () => {
    const learner = newLearner()
    const session = learner.open()
    expect(await session.run(tailored)).toMatchObject({ verdict: { status: 'failed' }, earned: 0 })
    expect(await session.run(right)).toMatchObject({ verdict: { status: 'passed' }, earned: 30 })
    expect(await session.run()).toMatchObject({ verdict: { status: 'passed' }, earned: 0 })
    await session.run(wrong)
    expect(learner.xp()).toBe(30)
    expect(session.help.$standing.get().solved).toBe(true)
    expect(learner.records('attempt').map(({ status }) => status)).toEqual([
      'failed',
      'passed',
      'passed',
      'failed',
    ])
  })

  it('earns the XP that the latest catalog lists', async () => {
    const learner = newLearner()
    const session = learner.open()
    learner.republish({ xp: 50 })
    expect((await session.run(right)).earned).toBe(50)
  })

  it('shows the values of a hidden test only to a learner who has solved the exercise', async () => {
    const session = newLearner().open()
    expect(JSON.stringify(await session.run(tailored))).not.toContain('141402')
    await session.run(right)
    const outcome = await session.run(tailored)
    expect(JSON.stringify(outcome.verdict)).toContain('141402')
    expect(outcome.hidden.path).toBe('hidden.test.ts')
  })

  it('marks the line at fault in the file that holds it', async () => {
    const session = newLearner().open()
    const text = "export const factor = 2\nthrow new Error('non')"
    session.draft.edit('factor.ts', text)
    await session.run(right)
    expect(session.$fault.get()).toEqual({ file: 'factor.ts', line: 2, text })
  })

  it('is said to be outdated at the first keystroke, and later keystrokes change nothing on show', async () => {
    const session = newLearner().open()
    await session.run(right)
    const { help, runs, quietRuns, $outcome, $shown, $outdated, $fault, $findings, draft } = session
    const shown = {
      $outcome,
      $shown,
      $outdated,
      $fault,
      $findings,
      run: runs.$state,
      preview: quietRuns.$preview,
    }
    const changed = []
    for (const [name, $store] of Object.entries({ ...shown, ...help, undo: draft.$undoable }))
      if ('listen' in $store) onTestFinished($store.listen(() => changed.push(name)))
    for (const typed of ['/', '//', '// a']) session.type(right + typed)
    expect(changed).toEqual(['$outdated'])
    expect($outdated.get()).toBe(true)
    session.type(right)
    expect($outdated.get()).toBe(false)
  })

  it('replaces the one under way, which leaves no verdict and no attempt', async () => {
    const learner = newLearner()
    const session = learner.open()
    const stale = session.run(endless)
    await until(session.runs.$state, ({ running }) => running)
    await Promise.all([stale, session.run(right)])
    expect(session.runs.$state.get()).toMatchObject({
      running: false,
      count: 1,
      latest: { status: 'judged' },
    })
    expect(learner.records('attempt')).toMatchObject([{ status: 'passed', files: workWith(right) }])
  })

  it('is dropped when the learner leaves', async () => {
    const learner = newLearner()
    const session = learner.open()
    const run = session.run(right)
    session.leave()
    expect(await run).toBeUndefined()
    expect(learner.records('attempt')).toEqual([])
  })

  it('gives no verdict while the hidden tests cannot be downloaded, and works at the next try', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    const learner = newLearner()
    const session = learner.open()
    learner.network.down = true
    await session.runs.prepare()
    expect(await session.run(right)).toBeUndefined()
    expect(session.runs.$state.get()).toEqual({ running: false, count: 1, latest: { status: 'failed' } })
    expect(learner.records('attempt')).toEqual([])
    expect(learner.refresh).toHaveBeenCalledOnce()
    expect(learner.host.onRunnerReady).not.toHaveBeenCalled()
    learner.network.down = false
    expect((await session.run()).earned).toBe(30)
    expect(learner.host.onRunnerReady).toHaveBeenCalledWith('typescript')
  })

  it('judges a work that is too long, and keeps no copy of it', async () => {
    const learner = newLearner()
    const outcome = await learner.open().run(`${right}//${'x'.repeat(limits.sourceCharacters)}`)
    expect(outcome.verdict.status).not.toBe('passed')
    expect(learner.records('attempt')).toEqual([])
  })
})

describe('help', () => {
  it('gives the hints one by one, remembers them, and only then offers the reference', () => {
    const learner = newLearner()
    const { help } = learner.open()
    help.showHint()
    expect([help.$hints.get(), help.$stuck.get()]).toEqual([['Multiplie.'], false])
    help.showHint()
    help.showHint()
    expect(help.$stuck.get()).toBe(true)
    expect(learner.records('hint')).toHaveLength(2)
    expect(learner.open().help.$hints.get()).toEqual(['Multiplie.', 'Par deux.'])
  })

  it('takes the XP away for a reference, but not for one that failed to download', async () => {
    const learner = newLearner()
    const { help, run } = learner.open()
    learner.network.down = true
    await help.showReference()
    expect(help.$reference.get()).toEqual({ status: 'failed' })
    expect(learner.records('reference')).toEqual([])
    learner.network.down = false
    await help.showReference()
    await help.showReference()
    expect(help.$reference.get()).toMatchObject({ status: 'shown', reference: { files: workWith(right) } })
    expect(learner.records('reference')).toHaveLength(1)
    expect(await run(right)).toMatchObject({ verdict: { status: 'passed' }, earned: 0 })
    expect(learner.xp()).toBe(0)
  })

  it('leaves the XP to a learner who reads the reference after succeeding', async () => {
    const learner = newLearner()
    const { help, run } = learner.open()
    await run(right)
    await help.showReference()
    await run()
    expect(learner.xp()).toBe(30)
  })

  it('shows no hidden test where the course publishes no reference', async () => {
    const { help, run } = newLearner().open(variantWith({ reference: undefined }))
    await run(right)
    expect(help.$answers.get()).toEqual({ reference: false, hiddenTests: false })
  })
})

describe('findings', () => {
  const complete = (session) => until(session.$findings, ({ status }) => status === 'complete')

  it('prove a forgotten return without another attempt, and go with the failure', async () => {
    const learner = newLearner()
    const session = learner.open()
    const { verdict } = await session.run(withBody('n * factor'))
    expect((await complete(session)).of(verdict.tests[0].problem).text).toMatch(/Il manque un `return`/)
    expect(learner.records('attempt')).toHaveLength(1)
    await session.run(right)
    expect(session.$findings.get()).toEqual({ status: 'none' })
    expect(learner.host.examine).toHaveBeenCalledOnce()
  })

  it('offer to replace curly quotes in every file, which can be undone', async () => {
    const session = newLearner().open()
    const { draft } = session
    draft.edit('factor.ts', 'export const factor = “ab”.length')
    const { verdict, files } = await session.run(withBody('return n * “ab”.length + factor - 2'))
    const { mend } = (await complete(session)).of(verdict.problem)
    draft.repair(mend(draft.$work.get()))
    expect(mend(draft.$work.get())).toBeUndefined()
    expect((await session.run()).verdict.status).toBe('passed')
    draft.undo()
    expect(draft.$work.get()).toEqual(files)
  })

  it('leave the verdict on show when the feedback cannot be downloaded', async () => {
    const learner = newLearner()
    learner.host.examine.mockRejectedValue(new Error('no network'))
    const session = learner.open()
    expect((await session.run(wrong)).verdict.status).toBe('failed')
    expect(learner.host.examine).toHaveBeenCalledOnce()
    expect(session.$findings.get()).toEqual({ status: 'none' })
  })
})

describe('quiet runs', () => {
  /** Does `action`, then lets `milliseconds` pass at once. */
  function thenPause(milliseconds: number, action: () => void) {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    action()
    vi.advanceTimersByTime(milliseconds)
    vi.useRealTimers()
  }

  it('show the visible tests after a pause, are never recorded, and give way to a real run', async () => {
    const learner = newLearner()
    const session = learner.open()
    session.quietRuns.enable(true)
    thenPause(600, () => session.type(right))
    const preview = await until(session.quietRuns.$preview)
    expect(preview).toMatchObject({ verdict: { status: 'passed' }, earned: 0 })
    expect(preview.verdict.tests.map(({ title }) => title)).toEqual(['deux', 'trois'])
    expect([session.$shown.get(), session.$outcome.get()]).toEqual([preview, undefined])
    expect(learner.store.$state.get().records).toEqual([])
    const outcome = await session.run()
    expect(outcome.earned).toBe(30)
    expect(session.$shown.get()).toBe(outcome)
  })

  it('start only after an edit and a whole pause, and only when they are switched on', async () => {
    const learner = newLearner()
    const carryOut = vi.spyOn(learner.host.sideRunner, 'carryOut')
    const session = learner.open()
    thenPause(5000, () => session.type(wrong))
    thenPause(5000, () => session.quietRuns.enable(true))
    thenPause(600, () => {
      session.type(tailored)
      vi.advanceTimersByTime(599)
      session.type(right)
    })
    expect((await until(session.quietRuns.$preview)).files).toEqual(workWith(right))
    expect(carryOut).toHaveBeenCalledOnce()
    session.quietRuns.enable(false)
    expect(session.$shown.get()).toBeUndefined()
  })

  it('never keep a real run waiting behind an endless loop', async () => {
    const learner = newLearner()
    const carryOut = vi.spyOn(learner.host.sideRunner, 'carryOut')
    const session = learner.open(variantWith({ timeout: 600 }))
    session.quietRuns.enable(true)
    thenPause(600, () => session.type(endless))
    await vi.waitUntil(() => carryOut.mock.results[0], { timeout: 30_000 })
    expect((await session.run(right)).verdict.status).toBe('passed')
    expect(carryOut.mock.settledResults[0].type).toBe('rejected')
    expect(session.quietRuns.$preview.get()).toBeUndefined()
  })
})

describe('probes', () => {
  it('look at the present draft, and are no attempt', async () => {
    const learner = newLearner()
    const { probes, type } = learner.open()
    type(right)
    await probes.startTry('double(21)')
    expect(probes.$tries.get()).toMatchObject([{ answer: { status: 'done', value: { text: '42' } } }])
    const trace = await probes.trace(0, new AbortController().signal)
    expect(trace).toMatchObject({ result: { status: 'passed' }, files: workWith(right) })
    expect(learner.store.$state.get().records).toEqual([])
  })

  it('stop a try for the next one, and keep the last 20 for when their language comes back', async () => {
    const learner = newLearner()
    const first = learner.open()
    await Promise.all(Array.from({ length: 22 }, (_, index) => first.probes.startTry(`${index}`)))
    const python = learner.open(variantWith({ language: 'python' }), first)
    expect(python.probes.$tries.get()).toEqual([])
    const tries = learner.open(variantWith(), python).probes.$tries.get()
    expect(tries.map(({ answer }) => answer.status)).toEqual([...Array(19).fill('stopped'), 'done'])
    expect(tries[0].expression).toBe('2')
  })
})

describe('with a class server', async () => {
  const refutation = await runner.run(suite, workWith(tailored))

  async function refuted(revision: string) {
    const learner = newLearner({ classroom: true })
    const session = learner.open()
    const own = await session.run(right)
    learner.host.classLink.grading.mockResolvedValue({ verdict: refutation, revision })
    learner.hear({ refuted: [own.attempt] })
    return { learner, session, own }
  }

  it("the server's result replaces a success that it refutes, at the next visit too, until another run", async () => {
    const { learner, session, own } = await refuted('first')
    const shown = { verdict: refutation, files: own.files, earned: 0, attempt: own.attempt, byServer: true }
    expect(await until(session.$outcome, (outcome) => outcome.byServer)).toEqual(shown)
    expect(await until(learner.open().$outcome)).toEqual(shown)
    const next = await session.run()
    expect([next.verdict.status, next.byServer]).toEqual(['passed', undefined])
  })

  it('a result for tests that have changed is not shown, and the catalog is read again', async () => {
    const { learner, session, own } = await refuted('second')
    await vi.waitFor(() => expect(learner.refresh).toHaveBeenCalled())
    learner.republish({})
    expect(session.$outcome.get()).toBe(own)
    expect(learner.host.classLink.grading).toHaveBeenCalledOnce()
  })

  it('hidden tests show once the server has verified the success, if the teacher allows answers', async () => {
    const learner = newLearner({ classroom: true })
    const { help, run } = learner.open()
    await run(right)
    learner.hear({ answers: true, verifications: { [id]: 'queued' } })
    expect(help.$answers.get()).toEqual({ reference: true, hiddenTests: false })
    learner.hear({ verifications: { [id]: 'verified' } })
    expect(help.$answers.get()).toEqual({ reference: true, hiddenTests: true })
    learner.hear({ answers: false })
    expect(help.$answers.get()).toEqual({ reference: false, hiddenTests: false })
  })

  it('a reference that the server refuses costs nothing', async () => {
    const learner = newLearner({ classroom: true })
    const { help } = learner.open()
    learner.host.classLink.reference.mockResolvedValue({ refusal: 'Pas maintenant.' })
    await help.showReference()
    expect(help.$reference.get()).toEqual({ status: 'refused', reason: 'Pas maintenant.' })
    expect(learner.records('reference')).toEqual([])
  })
})
