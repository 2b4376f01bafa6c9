// In the page: freeCodeCamp's runner, after the TypeScript emit (in a worker) and the Babel pass that its site runs.
// Its site also type-checks and adds loop guards. Both are left out, in its favour.
import { transform } from '@babel/standalone'
import '@freecodecamp/curriculum-helpers/test-runner.js'

interface TestRunner {
  runAllTests(tests: string[]): Promise<{ pass?: boolean }[]>
}
declare const FCCTestRunner: { createTestRunner(options: object): Promise<TestRunner> }

const compiler = new Worker('peers/typescript-emit.js')

/** The first kata's five tests, as that site writes them. */
const tests = [
  `const o = creerOutil('addition', 'Additionne deux nombres', { a: { type: 'int' }, b: { type: 'int' } }, (a, b) => a + b)
  assert.strictEqual(o.name, 'addition'); assert.strictEqual(o.description, 'Additionne deux nombres')
  assert.strictEqual(o.function(3, 4), 7)`,
  `assert.deepEqual(creerOutil('test', 'Test', { x: { type: 'string' } }, (x) => x).schema, { x: { type: 'string' } })`,
  `const l = listerOutils([creerOutil('a', 'Desc A', {}, () => 1), creerOutil('b', 'Desc B', { p: { type: 'int' } }, (p) => p)])
  assert.lengthOf(l, 2); assert.notProperty(l[0], 'function'); assert.strictEqual(l[1].name, 'b')`,
  `assert.deepEqual(listerOutils([]), [])`,
  `const o = [creerOutil('heure', 'Donne l’heure', {}, () => 'midi')]
  assert.deepEqual(listerOutils(o), [{ name: 'heure', description: 'Donne l’heure', schema: {} }])
  assert.strictEqual(o[0].function(), 'midi')`,
]

export async function judge(contents: string): Promise<boolean> {
  const emitted = await new Promise<string>((resolve) => {
    compiler.addEventListener('message', ({ data }) => resolve(data), { once: true })
    compiler.postMessage(contents)
  })
  const source = transform(emitted, { presets: [['env', { exclude: ['transform-spread'] }]] }).code
  const options = { source, type: 'javascript', code: { contents }, assetPath: '/peers/' }
  const results = await (await FCCTestRunner.createTestRunner(options)).runAllTests(tests)
  return results.every(({ pass }) => pass)
}
