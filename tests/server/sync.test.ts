import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createExchange } from '../../app/features/classroom/learner/exchange'
import { clientFor } from '../../app/features/classroom/request'
import { branchDraft } from '../../progress/drafts'
import { applyChanges, noProgress } from '../../progress/merge'
import { workLength } from '../../progress/work'
import { folderWith } from '../cli/command'
import { courseOf, failure, work } from './course'
import { type Browser, browser } from './people'
import { classOn, onBothDatabases } from './servers'

const course = await courseOf()
const subject = { exercise: course.variants[0].exercise, language: 'typescript' }

/** The page's own exchange, over progress kept in memory. */
function device(learner: Browser) {
  let progress = noProgress
  let losing = false
  const agreed = {}
  const add = (changes) => void (progress = applyChanges(progress, { ...noProgress, ...changes }))
  const { me } = clientFor(learner.token, learner.url).api
  const { $get, $post, read } = me.work
  async function send(request) {
    const answer = await $post(request)
    if (losing) throw new Error('lost')
    return answer
  }
  const api = () => ({ me: { work: { $get, $post: send, read } } })
  const typed = () => progress.drafts[0]?.files['solution.ts'] ?? ''
  const open = () => createExchange({ $state: { get: () => progress }, add }, api, agreed)
  let exchange = open()
  return {
    progress: () => progress,
    unsent: () => exchange.unsent(),
    withheld: () => exchange.withheld(),
    run: () => add({ records: [failure(course)] }),
    type: (text) => add({ drafts: [branchDraft(subject, work(typed() + text), progress.drafts[0])] }),
    write: (text) => add({ drafts: [branchDraft(subject, work(text), progress.drafts[0])] }),
    reload: () => void (exchange = open()),
    sync: async () => exchange.run((await learner.call('api/me')).version, true),
    async loseAnswer() {
      losing = true
      await this.sync().catch((error) => expect(error.message).toBe('lost'))
      losing = false
    },
  }
}

test('a draft too long to send is known to be withheld, holds nothing back, and goes once it is shortened', async () => {
  const learner = await (await classOn({ folder: folderWith() }, course)).join('Élève')
  const page = device(learner)
  page.type('x'.repeat(5_000_000))
  page.run()
  await page.sync()
  expect([page.unsent(), page.withheld().map(({ files }) => workLength(files))]).toEqual([0, [5_000_000]])
  expect((await learner.call('api/me/work')).records).toHaveLength(1)
  page.write('court')
  await page.sync()
  expect(page.withheld()).toEqual([])
  expect((await learner.call('api/me/export')).progress.drafts).toMatchObject([{ files: work('court') }])
})

onBothDatabases((newStorage) => {
  async function school() {
    const { url, join, database } = await classOn(await newStorage(), course)
    let count = 0
    async function twoDevices() {
      const [first, second] = [await join(`Élève ${++count}`), browser(url)]
      await second.call('api/resume', { code: first.code })
      return [device(first), device(second)]
    }
    return { twoDevices, database }
  }

  test('two devices end with the same work, each run once, and nothing that was typed is lost', async () => {
    const { twoDevices } = await school()
    const steps = fc.array(
      fc.tuple(fc.nat(1), fc.constantFrom('run', 'type', 'type', 'sync', 'reload', 'loseAnswer')),
      { minLength: 8, maxLength: 20 },
    )
    await fc.assert(
      fc.asyncProperty(steps, async (plan) => {
        const devices = await twoDevices()
        for (const [index, [which, step]] of plan.entries()) await devices[which][step](`<${index}>`)
        for (const which of [0, 1, 0]) await devices[which].sync()

        const [here, there] = devices.map((one) => one.progress())
        const ids = ({ records }) => records.map(({ id }) => id).sort()
        expect(ids(here)).toEqual(ids(there))
        expect(here.drafts[0]?.files).toEqual(there.drafts[0]?.files)
        expect(devices.map((one) => one.unsent())).toEqual([0, 0])
        expect(here.records.filter(({ kind }) => kind === 'attempt')).toHaveLength(
          plan.filter(([, step]) => step === 'run').length,
        )
        for (const [index, [, step]] of plan.entries())
          if (step === 'type') expect(JSON.stringify(here)).toContain(`<${index}>`)
      }),
      { seed: 7, numRuns: 20 },
    )
  })

  test('taking turns on two devices makes no conflict, and a restored back-up is filled again', async () => {
    const { twoDevices, database } = await school()
    const [home, lab] = await twoDevices()
    for (const one of [home, lab, home]) {
      await one.sync()
      for (const text of 'abc') one.type(text)
      await one.sync()
    }
    await lab.sync()
    expect(lab.progress()).toMatchObject({ records: [], drafts: [{ files: work('abcabcabc') }] })

    home.run()
    await home.sync()
    for (const table of ['records', 'drafts'] as const) await database.deleteFrom(table).execute()
    await database.updateTable('learners').set({ version: 0 }).execute()
    await home.sync()
    for (const table of ['records', 'drafts'] as const)
      expect(await database.selectFrom(table).selectAll().execute()).toHaveLength(1)

    // A back-up that holds an older draft does not take the learner back to it.
    const older = await database.selectFrom('drafts').selectAll().executeTakeFirstOrThrow()
    home.type('d')
    await home.sync()
    await database.updateTable('drafts').set(older).execute()
    await database.updateTable('learners').set({ version: 1 }).execute()
    expect(await home.sync()).toEqual([])
    for (const one of [home, lab]) await one.sync()
    for (const one of [home, lab])
      expect(one.progress().drafts).toMatchObject([{ files: work('abcabcabcd') }])
  })
})
