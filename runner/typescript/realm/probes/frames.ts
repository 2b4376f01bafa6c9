import type { Step } from '../../../probes/probe'
import type { Readers } from '../../probes/hooks'

/** Hears of each step. `value` is there when one is returned, yielded or thrown. */
export type Observer = (frame: Frame, kind: Step['kind'], ...value: [unknown?]) => void

/** The frame whose code is running. */
let current: Frame | undefined

/** One call of an instrumented function. probes/instrument.ts writes the calls to these methods. */
export class Frame {
  site?: number
  readers?: Readers
  /** Unlike `below`, it outlasts an `await`. */
  caller?: Frame
  over = false
  private below?: Frame
  private running = false
  private returned?: [unknown?]
  private thrown?: [unknown]

  constructor(
    private readonly observe: Observer,
    site?: number,
    readers?: Readers,
  ) {
    this.moveTo(site, readers)
    try {
      observe(this, 'call')
    } catch (halt) {
      this.pause()
      throw halt
    }
  }

  private moveTo(site?: number, readers?: Readers): void {
    if (site !== undefined) Object.assign(this, { site, readers })
    this.resumes(undefined)
  }

  private pause(): void {
    if (this.running) current = this.below
    this.running = false
  }

  line(site: number, readers: Readers): void {
    this.moveTo(site, readers)
    this.observe(this, 'line')
  }

  resumes<T>(value: T): T {
    if (!this.running) {
      this.below = current
      this.caller = current ?? this.caller
      this.running = true
    }
    // oxlint-disable-next-line no-this-alias -- The running frame is this module's state.
    current = this
    return value
  }

  awaits<T>(value: T): T {
    this.pause()
    return value
  }

  yields<T>(value?: T): T | undefined {
    this.observe(this, 'yield', value)
    return this.awaits(value)
  }

  /** `for await` and `yield*` pause with no expression to hook: the frame runs only while they call the iterator. */
  iterates(iterable: Record<symbol, unknown>): unknown {
    const forward = (holder: object, key: PropertyKey, finish: (result: never) => unknown): unknown => {
      const method: unknown = Reflect.get(Object(holder), key)
      if (typeof method !== 'function') return method
      return (...args: unknown[]) => finish(Reflect.apply(this.resumes(method), holder, args) as never)
    }
    const watched = (iterator: object): unknown =>
      new Proxy({}, { get: (_, key) => forward(iterator, key, (result) => this.awaits(result)) })
    return new Proxy({}, { get: (_, key) => forward(iterable, key, watched) })
  }

  /** The step waits for `exit`: a `finally` may still run. */
  returns<T>(value?: T): T | undefined {
    this.returned = [value]
    this.thrown = undefined
    return value
  }

  ends(site?: number, readers?: Readers): void {
    this.moveTo(site, readers)
    if (site !== undefined) this.returns()
  }

  /** An exception is told once in each frame, however many `finally` blocks it goes through. */
  throws(error: unknown, caught = false): void {
    const told = this.thrown && Object.is(this.thrown[0], error)
    this.thrown = caught ? undefined : [error]
    if (!caught) this.returned = undefined
    this.moveTo()
    if (!told) this.observe(this, 'throw', error)
  }

  exit(): void {
    try {
      this.moveTo()
      if (this.returned) this.observe(this, 'return', ...this.returned)
    } finally {
      this.over = true
      this.pause()
    }
  }
}
