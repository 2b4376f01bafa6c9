import { describe, expect, it, vi } from 'vitest'
import { openProgramConsole, type ProgramConsole } from '../../app/session/program/program-console'
import type { LanguageId } from '../../runner/language-ids'
import { emptySuite } from '../../runner/suite'
import { guessingGame } from '../guessing-game'
import { localRunner } from '../shared-runners'
import { newLearner, right, runner as typescript, until, variantWith } from './learner'

const runners = { typescript, python: localRunner('python', { trusted: true }) }

function started(source: string, language: LanguageId = 'typescript') {
  const work = { [language === 'python' ? 'jeu.py' : 'jeu.ts']: source }
  const program = openProgramConsole({
    suite: emptySuite(language),
    runner: async () => runners[language],
    work: () => work,
  })
  program.start()
  return program
}

const textOf = ({ $run }: ProgramConsole) =>
  $run
    .get()!
    .transcript.map(({ text }) => text)
    .join('')
const settled = async ({ $run }: ProgramConsole) => (await until($run, (run) => run?.status !== 'running'))!
const printed = (program: ProgramConsole, text: string) =>
  until(program.$run, () => textOf(program).includes(text))

describe('the console', () => {
  it.for(['typescript', 'python'] as const)('plays a guessing game in %s', async (language) => {
    const game = started(guessingGame[language], language)
    // A number drawn anew at each answer would contradict the earlier hints, and change what is on the screen.
    let [low, high, tries] = [1, 100, 0]
    for (let before = ''; (await settled(game)).status === 'asking' && tries < 7; tries++) {
      expect(textOf(game).startsWith(before)).toBe(true)
      const guess = Math.floor((low + high) / 2)
      game.answer(String(guess))
      before = textOf(game)
      expect(before.endsWith(`Ton essai : ${guess}\n`)).toBe(true)
      await settled(game)
      if (textOf(game).slice(before.length).startsWith('Plus grand')) low = guess + 1
      else high = guess - 1
    }
    expect(game.$run.get()!.status).toBe('ended')
    expect(textOf(game)).toMatch(new RegExp(`Gagné en ${tries} essais\n$`))
  })

  it('draws other numbers at each start, and keeps lines that are typed early', async () => {
    const program = started('console.log(Math.random(), prompt(), prompt(), prompt())')
    for (const line of ['un', '', null]) program.answer(line)
    await settled(program)
    const first = textOf(program)
    expect(first).toMatch(/^un\n\n\n0\.\d+ un {2}null\n$/)
    program.start()
    for (const line of ['un', '', null]) program.answer(line)
    await settled(program)
    expect(textOf(program)).not.toBe(first)
  })

  it('takes pasted lines in one run, and drops those that the program does not read', async () => {
    const execute = vi.spyOn(typescript, 'execute')
    const program = started('for (const rank of [1, 2, 3]) console.log(2 * prompt(`${rank} ?`))')
    // More than a run may be given.
    for (let line = 1; line <= 600; line++) program.answer(String(line))
    expect((await settled(program)).status).toBe('ended')
    expect(textOf(program)).toMatch(/^1 \?\s*1\n2\n2 \?\s*2\n4\n3 \?\s*3\n6\n$/)
    expect(execute).toHaveBeenCalledTimes(2)
    execute.mockRestore()
  })

  it('still waits between two pasted lines', async () => {
    const program = started(`prompt()
      const start = Date.now()
      await new Promise((resolve) => setTimeout(resolve, 60))
      console.log(Date.now() - start >= 50, prompt())`)
    for (const line of ['un', 'deux']) program.answer(line)
    await settled(program)
    expect(textOf(program)).toContain('true deux')
  })

  it('shows what an endless program prints, and stops it for another console', async () => {
    const endless = started("console.log('début'); for (;;);")
    await printed(endless, 'début')
    expect(await settled(started('\nnull.a'))).toMatchObject({
      status: 'failed',
      problem: { trace: [{ file: 'jeu.ts', line: 2 }] },
    })
    expect([endless.$run.get()!.status, textOf(endless)]).toEqual(['stopped', 'début\n'])
  })
})

describe('« Exécuter »', () => {
  it('is offered for program cases, and once the work does something by itself', () => {
    const session = newLearner().open()
    session.type(`${right}// prompt('a')\nfunction prompt(llm) {\n  console.log(llm.prompt())\n}`)
    expect(session.execution.$offered.get()).toBe(false)
    session.type(`${right}console.log(double(2))`)
    expect(session.execution.$offered.get()).toBe(true)

    const visible = { tests: [{ case: { input: { kind: 'program', text: '' } } }] }
    expect(newLearner().open(variantWith({ visible })).execution.$offered.get()).toBe(true)
  })

  it('goes on with the code that it started with, is no attempt, and gives way to the tests', async () => {
    const learner = newLearner()
    const { execution, type, run } = learner.open()
    type("import { factor } from './factor'\nconsole.log(factor * prompt()); for (;;);")
    execution.start()
    const program = await execution.loadConsole()
    await until(program.$run, (state) => state?.status === 'asking')
    type(right)
    program.answer('21')
    await printed(program, '42')
    expect(learner.records('attempt')).toEqual([])
    expect((await run())?.verdict.status).toBe('passed')
    expect([program.$run.get()!.status, execution.$open.get()]).toEqual(['stopped', false])
  })
})
