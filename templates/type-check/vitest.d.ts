// What `etabli check` knows of Vitest, which a course does not install. It is loose on purpose: it lets the calls that
// tests make to the solution be checked, and never refuses what the real declarations accept.

type Loose = Record<string, any>
type Procedure = (...args: any[]) => any

export interface TestContext extends Loose {
  signal: AbortSignal
  task: { result?: { errors?: Loose[] } & Loose } & Loose
  expect: ExpectStatic
  onTestFailed: Hook
  onTestFinished: Hook
}

interface Declare<Args extends readonly unknown[]> {
  (title: string | Function, body?: (...args: Args) => unknown, options?: number | object): void
  (title: string | Function, options: object, body?: (...args: Args) => unknown): void
}

interface Each {
  <Case extends any[] | [any]>(cases: readonly Case[]): Declare<Case>
  <Case extends readonly any[]>(cases: readonly Case[]): Declare<Case>
  <Case>(cases: readonly Case[]): Declare<Case[]>
  (table: TemplateStringsArray, ...values: unknown[]): Declare<any[]>
}

type Fixtures<Extra, Context> = {
  [Name in keyof Extra]:
    | ((context: Context, use: (value: Extra[Name]) => Promise<void>) => unknown)
    | Extra[Name]
    | unknown[]
}

export interface TestAPI<Extra = object> extends Declare<[TestContext & Extra]> {
  each: Each
  for<Case>(cases: readonly Case[]): Declare<[Case, TestContext & Extra]>
  extend<More = Loose>(fixtures: Fixtures<More, TestContext & Extra & More>): TestAPI<Extra & More>
  skipIf(condition: unknown): this
  runIf(condition: unknown): this
  skip: this
  only: this
  todo: this
  fails: this
  concurrent: this
  sequential: this
}

type Hook = (body: (context: TestContext, ...rest: any[]) => unknown, timeout?: number) => void

export type Assertion = { [Name in 'not' | 'resolves' | 'rejects']: Assertion } & {
  toSatisfy(predicate: Procedure, message?: string): any
} & Loose

export interface ExpectStatic extends Loose {
  <Value>(received: Value, message?: string): Assertion
  extend(matchers: Record<string, (this: any, ...args: any[]) => unknown>): void
  unreachable(message?: string): never
}

export interface Mock<Fn extends Procedure = Procedure> extends Loose {
  (...args: Parameters<Fn>): ReturnType<Fn>
  mock: {
    calls: Parameters<Fn>[]
    lastCall?: Parameters<Fn>
    results: { type: string; value: any }[]
  } & Loose
  mockImplementation(body: Fn): this
  mockImplementationOnce(body: Fn): this
}

export type MockInstance<Fn extends Procedure = Procedure> = Mock<Fn>

export const test: TestAPI
export const it: TestAPI
export const describe: TestAPI
export const suite: TestAPI
export const beforeAll: Hook
export const afterAll: Hook
export const beforeEach: Hook
export const afterEach: Hook
export const aroundAll: (body: Procedure, timeout?: number) => void
export const aroundEach: (body: Procedure, timeout?: number) => void
export const onTestFailed: Hook
export const onTestFinished: Hook
export const expect: ExpectStatic
export const assert: ((condition: unknown, message?: string) => asserts condition) & Loose
export const vi: {
  fn<Fn extends Procedure = Procedure>(body?: Fn): Mock<Fn>
  spyOn(target: object, name: PropertyKey, access?: 'get' | 'set'): Mock
} & Loose
export const vitest: typeof vi
