import { atom } from 'nanostores'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { isComplete, openModelChooser } from '../../app/session/trial/model-choice'
import { tallyOf } from '../../app/session/trial/tally'
import { openTrial } from '../../app/session/trial/trial-session'
import { checkTrial } from '../../course/check/check-trial'
import { standInModel } from '../../course/check/stand-in-model'
import { Problems } from '../../course/problems'
import { connect } from '../../models/connect'
import { runTrial } from '../../models/trial/run-trial'
import { emptySuite } from '../../runner/suite'
import { runner as typescript, until } from '../session/learner'
import { shippedLanguages, shippedVariants } from '../track/shipped'
import { localRunner } from '../shared-runners'
import { apis, key, never, startProvider } from './provider'

const runners = { typescript, python: localRunner('python', { trusted: true }) }

const shipped = { typescript: shippedVariants('typescript'), python: shippedVariants('python') }
const kata = (language: string, name: string) => shipped[language].find(({ id }) => id.endsWith(`/${name}`))

/** An exercise with no work to speak of, and this trial. */
function withTrial(source: string) {
  const trial = { path: 'trial.ts', files: { 'trial.ts': source } }
  const reference = { 'solution.ts': 'export {}' }
  return { suite: emptySuite('typescript'), trial, reference, folder: 'exercice', origins: { reference: {} } }
}

async function started({ suite, trial, reference }, api, ...turns) {
  const provider = Object.assign(await startProvider(), { turns })
  onTestFinished(provider.close)
  const sentToSandbox = []
  const execute = (...given) => (sentToSandbox.push(given), runners[suite.language].execute(...given))
  const session = openTrial(
    { suite, runner: async () => ({ execute }), work: () => reference },
    async () => trial,
  )
  onTestFinished(session.stop)
  const ended = session.start(connect(provider.endpoint(api)))
  const settled = () => until(session.$state, (state) => state.status !== 'running')
  return {
    ...session,
    provider,
    sentToSandbox,
    ended,
    settled,
    async say(line: string) {
      await settled()
      session.answer(line)
      return settled()
    },
  }
}

const lastOutput = ({ steps }) => steps.findLast(({ kind }) => kind === 'output').text

describe.for(shippedLanguages)('a trial in %s', (language) => {
  it.for(apis)('lets the learner chat with their agent, in %s’s format', async (api) => {
    const call = { name: 'prix', json: '{"article":"casque"}' }
    const trial = await started(
      kata(language, 'boucle-agent'),
      api,
      { calls: [call] },
      { text: 'Il coûte 45 € 🚲' },
    )
    expect(await trial.settled()).toMatchObject({
      status: 'asking',
      prompt: expect.stringMatching(/^Ton message/),
    })
    expect(trial.provider.requests).toEqual([])
    const state = await trial.say('Et le casque ?')
    expect(state.steps.map(({ kind }) => kind)).toEqual(['output', 'line', 'call', 'call', 'output'])
    expect(lastOutput(state)).toBe('Ton agent (done, tour 2) : Il coûte 45 € 🚲\n')
    expect(tallyOf(state.steps)).toEqual({
      calls: 2,
      usage: { input_tokens: 60, output_tokens: 14 },
      estimated: false,
    })
    // Each call is made once, however often the program is replayed.
    expect(trial.provider.requests).toHaveLength(2)
    expect(JSON.stringify(trial.provider.requests[1].body.messages.at(-1))).toContain('"content":"45"')
    const sandbox = JSON.stringify(trial.sentToSandbox)
    expect(sandbox).toContain('Il coûte')
    for (const secret of [key, trial.provider.address]) expect(sandbox).not.toContain(secret)
  })

  it('hands the code a stream piece by piece, and then an error that cuts one', async () => {
    const trial = await started(
      kata(language, 'afficher-flux'),
      'anthropic',
      { text: 'Deux roues.' },
      { text: 'Un', after: 'error' },
    )
    expect(lastOutput(await trial.say(''))).toMatch(/^Morceaux : Deux \|roues\|\.\n.*"output_tokens": 7/s)
    expect(lastOutput(await trial.say(''))).toContain('ErreurAPI 529')
  })

  it('hands the code a 429 with its delay, and stops by itself at a refused key', async () => {
    const retrying = kata(language, 'reessayer')
    const { path, files } = retrying.trial
    // The trial's own simulated outage would cost a real wait.
    const trial = { path, files: { ...files, [path]: files[path].replace(/essais ===? 1/, 'essais < 0') } }
    const run = await started(
      { ...retrying, trial },
      'openai',
      { error: 'rate' },
      { text: 'Selle' },
      { error: 'key' },
    )
    const state = await run.say('')
    expect(state.steps.slice(2)).toMatchObject([
      { call: { failure: { kind: 'rate' } } },
      { text: 'Attente de 0 ms.\n' },
      { call: { reply: { content: 'Selle' } } },
      { text: 'Réponse, à l’essai 2 : Selle\n' },
    ])
    expect(await run.say('')).toMatchObject({ status: 'refused', failure: { kind: 'key' } })
    expect(JSON.stringify(run.sentToSandbox)).not.toContain(key.slice(0, 9))
  })

  it('points at the learner’s own line when their code fails', async () => {
    const agent = kata(language, 'boucle-agent')
    const { status, problem } = await (
      await started({ ...agent, reference: agent.starter }, 'openai')
    ).say('')
    expect(status).toBe('failed')
    expect(problem.trace.map(({ file }) => file)[0]).toMatch(/^solution\./)
    expect(JSON.stringify(problem)).not.toContain('etabli_trial')
  })

  it('is there for each shipped kata whose tests use the scripted model', () => {
    const scripted = shipped[language].filter(({ suite }) =>
      /\bmodele\(|ModeleScripte/.test(suite.visible.files[suite.visible.path]),
    )
    expect(scripted.length).toBeGreaterThan(15)
    expect(scripted.filter(({ trial }) => !trial).map(({ id }) => id)).toEqual([])
    expect(kata(language, 'tool-use-definir-des-outils').trial).toBeUndefined()
  })
})

const asking = `model.complete({ messages: [{ role: 'user', content: 'Encore' }] })`

it('shows a reply while it comes, and closes the connection when the learner stops it', async () => {
  const trial = await started(withTrial(`export const trial = (model) => ${asking}`), 'openai', {
    text: 'Il était une fois',
    after: never,
  })
  await until(trial.$state, ({ steps }) => steps[0]?.call.reply.content === 'Il était une fois')
  trial.stop()
  await Promise.all([trial.ended, trial.provider.requests[0].closed])
  expect(trial.$state.get()).toMatchObject({ status: 'stopped', steps: [{ number: 1 }] })
})

it('stops a loop at the cap, even one that catches everything', async () => {
  const loop = `export async function trial(model) { for (let i = 0; i < 99; i++) await ${asking}.catch(() => {}) }`
  const { reference: work, ...exercise } = withTrial(loop)
  const model = standInModel()
  const stream = vi.spyOn(model, 'stream')
  expect(await runTrial({ ...exercise, work, model, runner: typescript, maxCalls: 2 })).toEqual({
    status: 'capped',
  })
  expect(stream).toHaveBeenCalledTimes(2)
})

it('sends no request that is malformed or too long, nor the model that the code names', async () => {
  const source = `export async function trial(model) {
    for (const content of [1, 'a'.repeat(300_000), 'Oui'])
      await model.complete({ model: 'cher', messages: [{ role: 'user', content }] }).catch((error) => console.log(error.status, error.message))
  }`
  const trial = await started(withTrial(source), 'openai', { text: 'Oui' })
  const { steps } = await trial.settled()
  expect(steps.flatMap(({ text }) => text ?? [])).toEqual([
    expect.stringMatching(/^400 .*messages\.0\.content/),
    expect.stringMatching(/^413 /),
  ])
  expect(trial.provider.requests.map(({ body }) => body.model)).toEqual(['petit'])
})

it.for([
  [`export const trial = (model) => ${asking}`, undefined],
  ['export function trial() {}', 'n’appelle jamais le modèle'],
  ['export const trial = (model) => model.complete({})', 'requête invalide'],
  [
    `export const trial = async (model) => JSON.parse((await ${asking}).content)`,
    'L’essai échoue avec la référence',
  ],
  ['export function trial() { for (let i = 0; i < 99; i++) prompt() }', 'redemande sans fin'],
])('has check say what is wrong with `%s`', async ([source, message]) => {
  const problems = new Problems(true)
  await checkTrial(typescript, withTrial(source), problems)
  expect(problems.list.map((problem) => problem.message)).toEqual(
    message ? [expect.stringContaining(message)] : [],
  )
})

it('stores a key only when asked to, and never gives it to another address', () => {
  const $kept = atom(undefined)
  const tab = openModelChooser($kept)
  const choice = { source: 'openai', address: 'https://un.test/v1', model: 'petit', key } as const
  tab.choose(choice)
  expect(tab.$choice.get()).toEqual(choice)
  expect(JSON.stringify($kept.get())).not.toContain(key)
  const nextTab = openModelChooser($kept)
  expect(isComplete(nextTab.$choice.get())).toBe(false)
  nextTab.choose({ source: 'local', address: 'https://autre.test/v1', model: 'petit' })
  expect(tab.$choice.get().key).toBeUndefined()
  tab.choose({ ...choice, keepsKey: true })
  expect(nextTab.$choice.get().key).toBe(key)
  tab.forget()
  expect([$kept.get(), tab.$choice.get()]).toEqual([undefined, undefined])
})
