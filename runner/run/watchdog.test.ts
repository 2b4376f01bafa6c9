import fc from 'fast-check'
import { expect, it } from 'vitest'
import { judge } from '../verdict/judge'
import { limits } from '../limits'
import { createDecoder, encode, feed } from '../sandbox/framing'
import { watch } from './watchdog'

const seeded = { seed: 1, numRuns: 2_000 }
const planned = (title) => ({ title, skipped: false, lines: [1, 1] })
const file = { path: 'v', files: {}, tests: [planned('a'), planned('b')] }

/** The verdict on a realm that says these things and then dies. */
async function verdictOn(messages) {
  let listener
  const realm = { send() {}, close() {}, listen: (given) => (listener = given) }
  const watching = watch(realm, { responds: async () => true }, { program: null, timeout: 1, outline: false })
  for (const message of [{ type: 'started' }, ...messages]) listener.onMessage(message)
  listener.onDeath('gone')
  return judge([{ stage: 'visible', file, log: await watching }], false)
}

const collected = { type: 'collected', tests: [{ skipped: false }, { skipped: false }] }
const passed = (test) => ({ type: 'result', test, status: 'passed' })
const done = { type: 'done' }
const index = fc.integer({ min: -1, max: 2 })
const message = fc.oneof(
  { arbitrary: fc.constantFrom(collected, passed(0), passed(1), done), weight: 6 },
  fc.record({
    type: fc.constant('result'),
    test: index,
    status: fc.constantFrom('passed', 'failed', 'skipped', 'timeout'),
  }),
  fc.record({
    type: fc.constant('collected'),
    tests: fc.array(fc.record({ skipped: fc.boolean() }), { maxLength: 3 }),
  }),
  fc.record({
    type: fc.constantFrom('output', 'attachment'),
    test: index,
    text: fc.string(),
    cut: fc.boolean(),
    name: fc.string(),
    body: fc.string(),
  }),
  fc.record({ type: fc.constantFrom('started', 'ready', 'stalled', 'aborted') }),
  fc.anything(),
)

it('a realm that reports every test as passed, then its end, passes', async () => {
  expect((await verdictOn([collected, passed(0), passed(1), done])).status).toBe('passed')
})

it('whatever a realm sends, there is a verdict, and it passes only if every test was said to', async () => {
  let passes = 0
  const honestRun = [collected, passed(0), passed(1), done]
  const messages = fc.oneof(
    fc.array(message),
    fc
      .tuple(fc.nat(4), fc.nat(1), fc.array(message, { maxLength: 2 }))
      .map(([at, dropped, added]) => honestRun.toSpliced(at, dropped, ...added)),
  )
  await fc.assert(
    fc.asyncProperty(messages, async (sent) => {
      if ((await verdictOn(sent)).status !== 'passed') return
      passes++
      const results = sent
        .slice(
          0,
          sent.findIndex((item) => item?.type === 'done'),
        )
        .filter((item) => item?.type === 'result')
      expect(results.map(({ test }) => test).toSorted()).toEqual([0, 1])
      expect(
        results
          .map(({ status }) => status)
          .toSorted()
          .join(),
      ).toMatch(/^passed,(passed|skipped)$/)
    }),
    seeded,
  )
  expect(passes).toBeGreaterThan(50)
})

it.each([
  [
    'nested too deep',
    Array.from({ length: 50_000 }).reduce(
      (inner) => ({ kind: 'list', brackets: '[]', items: [inner] }),
      null,
    ),
  ],
  ['too long', { kind: 'string', text: 'a'.repeat(limits.textCharacters + 1) }],
])('a value that is %s is a crash', async (_, received) => {
  const failure = {
    type: 'result',
    test: 0,
    status: 'failed',
    problem: { code: 'assertion', message: '', received },
  }
  expect((await verdictOn([collected, failure, passed(1), done])).status).toBe('crashed')
})

it('messages cross a pipe whole however it is cut, and none does without the seal', () => {
  const seal = new Uint8Array(16).fill(7)
  const sent = fc.array(
    fc.record(
      { type: fc.string({ unit: 'grapheme' }), bytes: fc.uint8Array({ minLength: 1 }) },
      { requiredKeys: ['type'] },
    ),
    { minLength: 1 },
  )
  fc.assert(
    fc.property(sent, fc.integer({ min: 1, max: 64 }), (messages, size) => {
      const stream = Buffer.concat(messages.flatMap((item) => encode(seal, item)))
      const heard = []
      const decoder = createDecoder(seal, (item) => heard.push(item))
      for (let at = 0; at < stream.length; at += size) feed(decoder, stream.subarray(at, at + size))
      expect(heard).toEqual(messages)
      expect(() =>
        feed(
          createDecoder(new Uint8Array(16), () => {}),
          stream,
        ),
      ).toThrow('Unexpected output')
    }),
    { seed: 1, numRuns: 200 },
  )
})
