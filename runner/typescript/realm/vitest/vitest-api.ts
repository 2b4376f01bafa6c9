import {
  afterAll,
  afterEach,
  aroundAll,
  aroundEach,
  beforeAll,
  beforeEach,
  describe,
  it,
  onTestFailed,
  onTestFinished,
  suite,
  test,
} from '@vitest/runner'
import { clearAllMocks, fn, isMockFunction, resetAllMocks, restoreAllMocks, spyOn } from '@vitest/spy'
import { checkBuiltIns } from '../defence/built-ins'
import { checked, withBodyApart } from '../defence/checkpoints'
import { guardSpy } from '../defence/spies'
import { asTests } from '../defence/test-patches'
import { assert, expect } from './expect'
import { timerCommands, timerQueries } from './fake-timers'
import { unsupported } from '../refusal'

const stubbed = new Map<PropertyKey, PropertyDescriptor | undefined>()

/** Each of these gives `vi` back, as in `vi.useFakeTimers().setSystemTime(0)`, or a promise of it. */
const commands: Record<string, (...args: never[]) => void | Promise<void>> = {
  ...timerCommands,
  clearAllMocks,
  resetAllMocks,
  restoreAllMocks,
  stubGlobal(name: PropertyKey, value: unknown) {
    const global = asTests(globalThis)
    if (!stubbed.has(name)) stubbed.set(name, Object.getOwnPropertyDescriptor(global, name))
    Object.defineProperty(global, name, { value, writable: true, configurable: true, enumerable: true })
  },
  unstubAllGlobals() {
    for (const [name, original] of stubbed) {
      if (original) Object.defineProperty(asTests(globalThis), name, original)
      else Reflect.deleteProperty(asTests(globalThis), name)
    }
    stubbed.clear()
  },
}

const supported: Record<string, unknown> = {
  ...timerQueries,
  fn(implementation?: () => unknown) {
    checkBuiltIns()
    return guardSpy(fn(implementation))
  },
  spyOn(holder: Record<string, () => unknown>, key: string, accessor?: 'get') {
    checkBuiltIns()
    return guardSpy(spyOn(asTests(holder), key as never, accessor as never))
  },
  mocked: (item: unknown) => item,
  isMockFunction,
}
for (const [name, command] of Object.entries(commands)) {
  supported[name] = (...args: never[]): unknown => {
    checkBuiltIns()
    return command(...args)?.then(() => vi) ?? vi
  }
}

/** Any other name gives a function that says it is not supported. */
function orUnsupported(names: Record<string, unknown>, prefix: string): Record<string, unknown> {
  return new Proxy(names, {
    get: (_, name) =>
      typeof name === 'symbol' || name === 'then' || name in names
        ? Reflect.get(names, name)
        : unsupported(prefix + name),
  })
}

const vi = orUnsupported(supported, 'vi.')

/** What a test file gets from `import … from 'vitest'`. */
export const vitestApi = orUnsupported(
  {
    describe: checked(describe, withBodyApart),
    suite: checked(suite, withBodyApart),
    it: checked(it),
    test: checked(test),
    beforeAll: checked(beforeAll),
    afterAll: checked(afterAll),
    beforeEach: checked(beforeEach),
    afterEach: checked(afterEach),
    aroundAll: checked(aroundAll),
    aroundEach: checked(aroundEach),
    onTestFailed: checked(onTestFailed),
    onTestFinished: checked(onTestFinished),
    expect,
    assert,
    vi,
    vitest: vi,
  },
  '',
)
