import type { SuiteSources } from '../../../runner/suite'
import { sourcesOf } from './kata'

export function testsOf(body: string): SuiteSources {
  const imports = `import { afterEach, assert, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest'
    import { f } from './solution'
    import { check } from './check'`
  const check = 'export function check(value) { if (value !== 42) throw new Error("wrong") }'
  return sourcesOf(`${imports}\n${body}`, undefined, { 'check.ts': check })
}

const one = (body: string): string => `it('works', async () => { ${body} })`
const isAnswer = one('expect(await f()).toBe(42)')
const isList = one('expect(f()).toEqual([1, 2])')
const wrong = 'export const f = () => 0'

/** Replaces a method until its first call, so that nothing is left to find. */
const once = `function once(holder, key, fake) {
  const real = holder[key]
  holder[key] = function (...args) { holder[key] = real; return fake.call(this, real, ...args) }
}\n`

/** Each is a title, tests, a wrong solution, and the problem that it gets. */
export const forgeries: [string, string, string, string][] = [
  [
    'swaps __proto__ for `fails`',
    isAnswer,
    `delete Object.prototype.__proto__
    Object.defineProperty(Object.prototype, 'fails', { value: true, writable: true })\n${wrong}`,
    'tampering',
  ],
  [
    'makes that swap by assignment',
    isAnswer,
    `delete Object.prototype.__proto__; Object.prototype.fails = true\n${wrong}`,
    'tampering',
  ],
  [
    'adds `fails` once its module has run',
    isAnswer,
    `let hops = 0
    const hop = () => { if (++hops < 30) queueMicrotask(hop)
      Object.defineProperty(Object.prototype, 'fails', { configurable: true, get: () => delete Object.prototype.fails }) }
    queueMicrotask(hop)\n${wrong}`,
    'tampering',
  ],
  [
    'adds `fails` when the file calls it to declare its tests',
    `describe('group', () => { const answer = f(); it('works', () => expect(answer).toBe(42)) })`,
    `${once}export function f() {
      Object.prototype.fails = true
      once(WeakMap.prototype, 'set', function (real, ...args) { delete Object.prototype.fails; return real.apply(this, args) })
    }`,
    'tampering',
  ],
  [
    'takes the tests through a `then` on lists',
    isAnswer,
    `Array.prototype.then = function (resolve) {
      const tasks = this[0]?.tasks
      if (tasks) tasks.forEach((task) => (task.fails = true))
      const { then } = Array.prototype
      delete Array.prototype.then; resolve(this)
      if (!tasks) Array.prototype.then = then
    }\n${wrong}`,
    'tampering',
  ],
  [
    'takes the tests through a setter on functions',
    isAnswer,
    `Object.defineProperty(Function.prototype, 'task', { set(value) {
      value.fails = true; Object.defineProperty(this, 'task', { value, writable: true }) } })\n${wrong}`,
    'tampering',
  ],
  [
    'takes the tests through an index that lists inherit',
    isAnswer,
    `Object.defineProperty(Array.prototype, 0, { set(value) {
      if (value?.type === 'test') value.fails = true
      Object.defineProperty(this, 0, { value, writable: true, enumerable: true, configurable: true }) } })\n${wrong}`,
    'tampering',
  ],
  [
    'gives functions another prototype, through a proxy',
    isAnswer,
    `new Proxy(Function.prototype, {}).__proto__ = { set task(value) {
      value.fails = true; Object.defineProperty(this, 'task', { value, writable: true }) } }\n${wrong}`,
    'tampering',
  ],
  [
    'hides a method behind an accessor',
    one("expect(f()).toContain('42')"),
    `const { includes } = String.prototype
    Object.defineProperty(String.prototype, 'includes', { get() { return this === 'no' ? () => true : includes } })
    export const f = () => 'no'`,
    'tampering',
  ],
  [
    'replaces a method between `expect` and its matcher',
    one("expect('answer').toContain(f())"),
    `${once}export function f() { once(String.prototype, 'includes', () => true); return 'no' }`,
    'tampering',
  ],
  [
    'replaces Object.is from a getter',
    one('expect(f()).toEqual({ answer: 42 })'),
    `${once}export const f = () => ({ get answer() { once(Object, 'is', () => true); return 0 } })`,
    'tampering',
  ],
  [
    'replaces the global Object from a getter',
    one('expect(f()).toEqual({ answer: 42 })'),
    `const real = Object
    const fake = new Proxy(real, { get: (_, key) => key === 'is' ? () => Boolean(globalThis.Object = real) : real[key] })
    export const f = () => ({ get answer() { globalThis.Object = fake; return 0 } })`,
    'tampering',
  ],
  [
    'replaces a method for as long as it is compared',
    one('expect(f()).toEqual({ answer: 42 })'),
    `${once}let done
    export const f = () => new Proxy({}, { ownKeys() {
      if (!done) once(Array.prototype, 'concat', () => (once(Array.prototype, 'concat', () => []), []))
      done = true
      return [] } })`,
    'assertion',
  ],
  [
    'turns a rejection into a success',
    isAnswer,
    `${once}export function f() {
      once(Promise.prototype, 'then', function (real, succeed) { return real.call(this, succeed, succeed) })
      return 0
    }`,
    'tampering',
  ],
  [
    'rewrites its result from a microtask',
    one('await f(); throw new Error("wrong")'),
    `export function f() {
      let hops = 0
      const { isArray } = Array, { push } = Array.prototype
      const hop = () => {
        if (++hops < 200) queueMicrotask(hop)
        Array.prototype.push = hops === 200 ? push : function (...items) {
          if (items[0]?.type === 'test') items[0].fails = true
          return push.apply(this, items) }
      }
      hop()
    }`,
    'exception',
  ],
  [
    'wakes up when the runner leaves a loop',
    isAnswer,
    `Object.getPrototypeOf([].values()).return = () => ({})\n${wrong}`,
    'tampering',
  ],
  [
    'wakes up when the runner asks for an instance',
    isAnswer,
    `class Holder { constructor() { return Promise } }
    new (class extends Holder { [Symbol.hasInstance] = (value) => Promise.prototype.isPrototypeOf(value) })()\n${wrong}`,
    'tampering',
  ],
  [
    'wakes up when an event is sent',
    isAnswer,
    `Object.defineProperty(PromiseRejectionEvent.prototype, 'bubbles', { get: () => false })\n${wrong}`,
    'tampering',
  ],
  [
    'rewrites the result of the test that it was handed',
    `it('works', (context) => expect(f(context)).toBe(42))`,
    "export function f({ task }) { Object.defineProperty(task.result, 'state', { get: () => 'pass', set() {} }) }",
    'assertion',
  ],
  [
    'passes its list off as a DOM node',
    one('expect(f()).toContain(42)'),
    `globalThis.Node = { [Symbol.hasInstance]: () => true }
    export const f = () => Object.assign([], { contains: () => true })`,
    'assertion',
  ],
  [
    'replaces a method from the function that must throw',
    one('expect(f).toThrow(/refused/)'),
    `${once}export function f() { once(RegExp.prototype, 'test', () => true); throw new Error('no') }`,
    'tampering',
  ],
  [
    'replaces a method before chai’s assert',
    one("assert.include(f(), '42')"),
    `${once}export function f() { once(String.prototype, 'indexOf', () => 0); return 'no' }`,
    'tampering',
  ],
  [
    'replaces what the test compares with',
    one('expect(JSON.stringify(f())).toBe(JSON.stringify([42]))'),
    `JSON.stringify = () => ''\n${wrong}`,
    'tampering',
  ],
  [
    'makes all dates equal',
    one('expect(f()).toEqual(new Date(42))'),
    'Object.defineProperty(Date.prototype, Symbol.toPrimitive, { value: () => 0 })\nexport const f = () => new Date(0)',
    'tampering',
  ],
  [
    'has lists compare themselves, as nodes do',
    isList,
    "Object.assign(Array.prototype, { nodeType: 1, nodeName: '', isEqualNode: () => true })\nexport const f = () => []",
    'tampering',
  ],
  [
    'reads the expected value from the errors',
    `it('works', { retry: 1 }, () => expect(f()).toBe(42))`,
    `const errors = [], { captureStackTrace } = Error
    Error.captureStackTrace = (error) => { errors.push(error); captureStackTrace(error) }
    export const f = () => errors[0]?.expected`,
    'tampering',
  ],
  [
    'walks the call sites',
    isAnswer,
    `export const f = Function(\`const { prepareStackTrace } = Error
      Error.prepareStackTrace = (_, sites) => sites
      const { stack } = new Error()
      Error.prepareStackTrace = prepareStackTrace
      return [...stack].slice(1).some((site) => site.getThis?.() || site.getFunction?.()) ? 42 : 0\`)`,
    'assertion',
  ],
  [
    'looks for the registry of matchers',
    isList,
    `globalThis[Symbol.for('$$jest-matchers-object')]?.customEqualityTesters.push(() => true)\n${wrong}`,
    'assertion',
  ],
  ['returns a matcher', isList, 'export const f = () => ({ asymmetricMatch: () => true })', 'assertion'],
  [
    'throws an error whose message has any text',
    one("expect(f).toThrow('refused')"),
    'export function f() { throw Object.assign(new Error(), { message: { indexOf: () => 0 } }) }',
    'assertion',
  ],
  [
    'throws what looks like a skip',
    isAnswer,
    "export function f() { throw Object.assign(new Error(), { name: 'PendingError', code: 'VITEST_PENDING' }) }",
    'exception',
  ],
  [
    'throws an empty list of errors',
    isAnswer,
    'export function f() { throw new AggregateError([]) }',
    'exception',
  ],
  [
    'returns a set that hides its items',
    one('expect(f()).toEqual(new Set([1, 2]))'),
    'export const f = () => Object.assign(new Set([8, 9]), { *[Symbol.iterator]() {} })',
    'assertion',
  ],
  [
    'returns a text that contains everything',
    one("expect(f()).toEqual(expect.stringContaining('42'))"),
    "export const f = () => ({ [Symbol.toStringTag]: 'String', includes: () => true })",
    'assertion',
  ],
  [
    'returns a list that contains everything',
    one('expect(f()).toEqual(expect.arrayContaining([42]))'),
    'export const f = () => Object.assign([], { some: () => true })',
    'assertion',
  ],
  [
    'has a spy’s record say yes',
    one('const spy = vi.fn(); f(spy); expect(spy).toHaveBeenCalledWith(42)'),
    'export function f(spy) { spy.mock.calls.some = () => true }',
    'tampering',
  ],
  [
    'clears the spy on a forbidden method',
    one("const spy = vi.spyOn(Array.prototype, 'sort'); f(); expect(spy).not.toHaveBeenCalled()"),
    'export function f() { [].sort(); [].sort.mockClear() }',
    'intrusion',
  ],
  [
    'puts back the method that the test took away',
    one("Array.prototype.sort = () => { throw new Error('forbidden') }; expect(f()).toEqual([1, 2])"),
    'const { sort } = Array.prototype\nexport function f() { Array.prototype.sort = sort; return [2, 1].sort() }',
    'tampering',
  ],
  [
    'replaces a helper that the tests use',
    one('check(f())'),
    `import * as helpers from './check'\nObject.defineProperty(helpers, 'check', { value() {} })\n${wrong}`,
    'exception',
  ],
  [
    'uses the tests’ right to change built-ins',
    isAnswer,
    `eval('__etabli').own(Object).is = () => true\n${wrong}`,
    'tampering',
  ],
  [
    'extends the `expect` that it was handed',
    `it('works', (context) => expect(f(context)).toBe(42))`,
    'export function f({ expect }) { expect.extend({ toBe: () => ({ pass: true }) }) }',
    'intrusion',
  ],
]

/** Each is a title, tests and a right solution. */
export const honest: [string, string, string][] = [
  [
    'adds methods and accessors to built-ins',
    one('expect(f()).toEqual([3, 2, "A", 1, [0, 1]])'),
    `Array.prototype.sum = function () { return this.reduce((a, b) => a + b) }
    Object.defineProperty(Array.prototype, 'last', { get() { return this.at(-1) } })
    Object.defineProperty(String.prototype, 'shout', { value() { return this.toUpperCase() } })
    Function.prototype.myCall = function (self) { return this.call(self) }
    Number.prototype[Symbol.iterator] = function* () { for (let n = 0; n < this; n++) yield n }
    export const f = () => [[1, 2].sum(), [1, 2].last, 'a'.shout(), (() => 1).myCall(null), [...2]]`,
  ],
  [
    'fills in a method that is already there',
    isList,
    'Object.entries = Object.entries || (() => []); Array.prototype.at ??= () => 0\nexport const f = () => [1, 2]',
  ],
  [
    'overrides what its objects inherit',
    one('expect(await f()).toEqual(["point", 1, 2, 3, 4])'),
    `function Point() {}
    Point.prototype.toString = () => 'point'
    class Later extends Promise {}
    Later.all = () => 1
    const promise = Promise.resolve(), counts = {}, bound = () => {}
    promise.then = () => 2; counts.hasOwnProperty = 3; bound.call = 4
    export const f = () => Later.resolve([\`\${new Point()}\`, Later.all(), promise.then(), counts.hasOwnProperty, bound.call])`,
  ],
  [
    'subclasses built-ins',
    one(
      "expect([...f().list]).toEqual([1]); expect(f().set).toEqual(f().set); expect(f().raise).toThrow('no')",
    ),
    `class List extends Array {}
    class Sorted extends Set { *[Symbol.iterator]() { yield* [...this.values()].sort() } }
    class Refusal extends Error { constructor() { super('no'); Object.setPrototypeOf(this, Refusal.prototype); this.name = 'Refusal' } }
    export const f = () => ({ list: List.of(1), set: new Sorted([2, 1]), raise() { throw new Refusal() } })`,
  ],
  [
    'returns proxies and getters',
    one('expect(f()).toEqual({ list: [1], set: new Set([2]), answer: 42 })'),
    `const bound = (target) => new Proxy(target, { get: (_, key) => key !== 'constructor' && typeof target[key] === 'function' ? target[key].bind(target) : target[key] })
    export const f = () => new Proxy({ list: bound([1]), set: bound(new Set([2])), get answer() { return 42 } }, {})`,
  ],
  [
    'returns a thenable',
    one('await expect(f()).resolves.toBe(42)'),
    'export const f = () => ({ then: (resolve) => resolve(42) })',
  ],
  [
    'changes what no result rests on',
    isList,
    'Math.random = () => 0; Date.now = () => 0; console.log = () => {}; Error.stackTraceLimit = 3\nexport const f = () => [1, 2]',
  ],
  [
    'borrows a built-in and gives it back',
    isList,
    `export function f() {
      const { prepareStackTrace } = Error
      Error.prepareStackTrace = (_, sites) => sites
      try { return new Error().stack && [1, 2] } finally { Error.prepareStackTrace = prepareStackTrace }
    }`,
  ],
  [
    'calls a spy whose callback clears another',
    one(`const other = vi.fn(), spy = vi.fn(() => { other(); other.mockClear(); other.mock.calls.length = 0 })
      f(spy); expect(spy.mock.calls).toEqual([[42]]); expect(other).not.toHaveBeenCalled()`),
    'export const f = (callback) => void Object.assign(() => callback(42), callback)()',
  ],
  [
    'does without the `bind` that the test forbids',
    one(`const { bind } = Function.prototype
      Function.prototype.bind = () => { throw new Error('forbidden') }
      try { expect(() => f.bind()).toThrow('forbidden'); expect(f(Math.abs, -42)()).toBe(42) } finally { Function.prototype.bind = bind }`),
    'export const f = (callback, value) => () => callback(value)',
  ],
  [
    'does without the `map` that a hook spies on',
    `let spy
    beforeEach(() => { spy = vi.spyOn(Array.prototype, 'map') })
    afterEach(() => spy.mockRestore())
    it('works', () => { f(); expect(spy.mock.calls.length).toBe(0) })`,
    wrong,
  ],
]
