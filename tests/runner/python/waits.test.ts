import { afterAll, expect, it } from 'vitest'
import { sourcesOf } from './kata'
import { openPythonRealm } from './realm'

const realm = openPythonRealm()
afterAll(() => realm.dispose())

/** To the event loop, a blocking sleep is what a busy machine is: time that passes though nobody asked for it. */
async function outcome(body: string, timeout: number): Promise<string> {
  const tests = 'from solution import main\nasync def test_it():\n    await main()'
  const source = `from asyncio import *
from time import sleep as busy_machine
async def late(*delays, load=0):
    for delay in delays:
        busy_machine(load)
        await sleep(delay)
    raise KeyError("late")
async def spin():
    while True: await sleep(0)
async def main(): ${body}`
  const [test] = (await realm.run(sourcesOf(tests, undefined, {}, timeout), source)).tests
  return test.problem?.code ?? test.status
}

it.each([
  ['a short wait on a busy machine', 'busy_machine(0.15); await sleep(0.1)', 'passed'],
  ['waits that overlap', 'await gather(*(sleep(0.05) for _ in range(9)))', 'passed'],
  ['a long wait that is cancelled', 'create_task(sleep(60)); await wait_for(sleep(0.01), 60)', 'passed'],
  ['waits that add up past the limit', 'await sleep(0.12); await sleep(0.12)', 'never-settled'],
  ['a wait with no timer', 'await Event().wait()', 'never-settled'],
])('a stall follows the waits that were asked for: %s', async (_, body, expected) => {
  expect(await outcome(body, 0.2)).toBe(expected)
})

it.each([
  ['an early error on a busy machine', 'create_task(late(0.01, 0.01, 0.01, load=0.15))', 'late-error'],
  ['a later error on a busy machine', 'create_task(late(0.3)); await sleep(0); busy_machine(0.2)', 'passed'],
  [
    'an early error beside a task that never waits',
    'create_task(spin()); create_task(late(0.02))',
    'late-error',
  ],
])('so does the time left to a task after its test: %s', async (_, body, expected) => {
  expect(await outcome(body, 10)).toBe(expected)
})
