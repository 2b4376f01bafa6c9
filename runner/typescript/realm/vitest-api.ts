import { chai } from '@vitest/expect'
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
import { allowSpy } from './built-ins'
import { expect } from './expect'
import { fakeTimers } from './fake-timers'
import { unsupported } from './refusal'

const stubbed = new Map<PropertyKey, PropertyDescriptor | undefined>()

const supported: Record<string, unknown> = {
  ...fakeTimers,
  fn,
  spyOn: (...args: Parameters<typeof spyOn>) => allowSpy(spyOn(...args)),
  mocked: (item: unknown) => item,
  isMockFunction,
  clearAllMocks,
  resetAllMocks,
  restoreAllMocks,
  stubGlobal(name: PropertyKey, value: unknown) {
    if (!stubbed.has(name)) stubbed.set(name, Object.getOwnPropertyDescriptor(globalThis, name))
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true, enumerable: true })
  },
  unstubAllGlobals() {
    for (const [name, original] of stubbed) {
      if (original) Object.defineProperty(globalThis, name, original)
      else Reflect.deleteProperty(globalThis, name)
    }
    stubbed.clear()
  },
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
    describe,
    suite,
    it,
    test,
    beforeAll,
    afterAll,
    beforeEach,
    afterEach,
    aroundAll,
    aroundEach,
    onTestFailed,
    onTestFinished,
    expect,
    assert: chai.assert,
    vi,
    vitest: vi,
  },
  '',
)
