import type * as Vitest from 'vitest'
import { runProgram } from './run-program'

/** Only its text is used, as a module's body: it can use nothing from around it. */
async function dummyTests(scope: { load(name: string, names: []): Promise<typeof Vitest> }): Promise<void> {
  const { describe, expect, it } = await scope.load('vitest', [])
  describe('group', () => {
    it('passes', async () => {
      expect(1).toBe(1)
      expect({ list: ['a'] }).toEqual({ list: ['a'] })
      expect([{ key: 1 }]).toStrictEqual([{ key: 1 }])
      expect([1]).toHaveLength(1)
      expect({}).not.toHaveProperty('key')
      await expect(Promise.resolve('a')).resolves.toContain('a')
    })
    it('fails', () => {
      console.log({ key: 'a' })
      expect({ key: [1] }).toEqual({ key: [2] })
    })
  })
}

/** An engine compiles a function when it is first called: have that done before the learner presses the key. */
export async function rehearse(): Promise<void> {
  const modules = [
    { path: 'rehearsal', code: `(${dummyTests.toString()})`, links: { vitest: 'vitest' as const } },
  ]
  await runProgram({ program: { modules }, timeout: 60, outline: false }, () => {})
}
