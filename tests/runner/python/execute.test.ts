import { expect, it } from 'vitest'
import { answered, type Execution } from '../../../runner/execution/execution'
import { limits } from '../../../runner/limits'
import { emptySuite } from '../../../runner/suite'
import { inFrame } from '../sandboxes'
import { localRunner } from '../../shared-runners'
import { workOf } from './kata'

const runner = localRunner('python', { trusted: true })

const suite = emptySuite('python')
const textOf = ({ transcript }: Pick<Execution, 'transcript'>) => transcript.map(({ text }) => text).join('')

/** Answers until the program ends, and holds each replay to what the learner has already seen. */
async function play(source: string, answer: (shown: string, turn: number) => string | null) {
  let execution = await runner.execute(suite, workOf(source))
  for (let turn = 0; execution.status === 'asking'; turn++) {
    const shown = textOf(execution)
    const replay = answered(execution.replay, { kind: 'line', text: answer(shown, turn) })
    const progress: string[] = []
    const onProgress = (transcript) => progress.push(textOf({ transcript }))
    execution = await runner.execute(suite, workOf(source), { replay, onProgress })
    expect(progress.map((text) => text.slice(0, shown.length))).toEqual(progress.map(() => shown))
    expect(progress.at(-1)).toBe(textOf(execution))
  }
  return execution
}

it('plays a guessing game, whatever the game catches', async () => {
  const game = `import random
secret = random.randint(1, 100)
while True:
    try:
        n = int(input("Ton nombre ? "))
    except:
        print("avalé")
        continue
    finally:
        print("essai")
    if n == secret: break
    print("plus" if n < secret else "moins")
print("gagné", secret)
`
  let [low, high, guess] = [1, 100, 0]
  const execution = await play(game, (shown, turn) => {
    expect(shown.match(/essai/g) ?? []).toHaveLength(turn)
    if (shown.endsWith('plus\nTon nombre ? ')) low = guess + 1
    if (shown.endsWith('moins\nTon nombre ? ')) high = guess - 1
    expect(low).toBeLessThanOrEqual(high)
    return String((guess = (low + high) >> 1))
  })
  expect(execution.status).toBe('ended')
  expect(execution.transcript.slice(-2)).toEqual([
    { kind: 'answer', text: `${guess}\n` },
    { kind: 'output', text: `essai\ngagné ${guess}\n` },
  ])
})

const drawing = `import datetime, os, random, secrets, time, uuid
class Carte:
    def __init__(self, n): self.n = n
for _ in range(3):
    end, turns = time.perf_counter() + 0.01, 0
    while time.perf_counter() < end: turns += 1
    print(random.random(), secrets.token_hex(), os.urandom(3), uuid.uuid4(), random.Random().random())
    print(time.time(), time.monotonic(), time.process_time(), datetime.datetime.now(), time.ctime(), turns)
    print([c.n for c in {Carte(n) for n in range(30)}], {"a", "b", "c"}, id([]))
    input()
`

it('replays chance, the clock and the order of sets, and draws anew for the next execution', async () => {
  const first = await play(drawing, (_, turn) => 'x'.repeat(700 * turn))
  expect(first.status).toBe('ended')
  const next = textOf(await runner.execute(suite, workOf(drawing)))
  expect(next.slice(0, 18)).not.toBe(textOf(first).slice(0, 18))
  expect(Math.abs(Number(/^\d{10}\./m.exec(next)) - Date.now() / 1000)).toBeLessThan(30)
})

inFrame('python', (page) => {
  it('replays them in a new realm', async () => {
    const first = await page().execute(suite, workOf(drawing))
    if (first.status !== 'asking') throw new Error(JSON.stringify(first))
    const replay = answered(first.replay, { kind: 'line', text: 'é' })
    const second = await page().execute(suite, workOf(drawing), { replay })
    expect(second.transcript.slice(0, 2)).toEqual([...first.transcript, { kind: 'answer', text: 'é\n' }])
  })
})

it('waits for a sleep once, and not on a replay', async () => {
  const source =
    'import asyncio, time\ntime.sleep(20)\ninput()\nstart = time.time()\ntime.sleep(0.2)\nprint(time.time() - start >= 0.19)'
  const replay = { seed: 1, clock: [], answers: [{ kind: 'line' as const, text: '' }] }
  const start = performance.now()
  expect(textOf(await runner.execute(suite, workOf(source), { replay }))).toBe('\nTrue\n')
  expect(performance.now() - start).toBeLessThan(15_000)
})

it('reads to the end of the input, and gives an error with its line after the output', async () => {
  const source = 'import sys\nprint(sys.stdin.read().split())\nprint("oups", file=sys.stderr)\n1 / 0'
  expect(await play(source, (_, turn) => ['é 🙂', null][turn]!)).toMatchObject({
    status: 'failed',
    problem: { code: 'exception', trace: [{ file: 'solution.py', line: 4 }] },
    transcript: [
      { kind: 'answer', text: 'é 🙂\n' },
      { kind: 'answer', text: '\n' },
      { kind: 'output', text: "['é', '🙂']\n" },
      { kind: 'error', text: 'oups\n' },
    ],
  })
})

it('stops at its limits', async () => {
  const endless = await runner.execute(suite, workOf('while True: print("encore et encore")'))
  expect(endless).toMatchObject({ problem: { code: 'output-too-large' } })
  expect(textOf(endless)).toHaveLength(limits.programOutputCharacters)
  const answers = Array.from({ length: limits.executionAnswers }, () => ({
    kind: 'line' as const,
    text: 'a',
  }))
  const asking = await runner.execute(suite, workOf('while True: input()'), {
    replay: { seed: 1, clock: [], answers },
  })
  expect(asking).toMatchObject({ problem: { code: 'too-many-answers' } })
})
