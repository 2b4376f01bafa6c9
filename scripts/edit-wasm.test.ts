import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { withJoinedData } from './edit-wasm'

async function startingMemory(wasm) {
  const gojs = new Proxy({}, { get: () => () => {} })
  const { instance } = await WebAssembly.instantiate(wasm, { gojs })
  return Buffer.from(instance.exports.mem.buffer)
}

test('the page’s compiler starts with the same memory as the stock one', async () => {
  const stock = readFileSync('node_modules/esbuild-wasm/esbuild.wasm')
  const joined = withJoinedData(stock)
  expect(joined.equals(stock)).toBe(false)
  expect((await startingMemory(joined)).equals(await startingMemory(stock))).toBe(true)
})
