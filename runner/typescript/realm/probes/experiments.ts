import type { Experiment, WatchedCall } from '../../../probes/probe'
import type { FunctionFacts } from '../../probes/hooks'
import { journal } from '../reporting/journal'
import { copyArgument } from './argument-copies'

export interface Callee {
  file: string
  name: string
  /** Undefined for a function that the work did not write, such as a bound one. */
  facts(): FunctionFacts | undefined
}

/** Makes a call in the tests' stead, and gives what the tests are to receive. */
export type Conduct = (call: (values: unknown[]) => unknown, values: unknown[], callee: Callee) => unknown

function report(call: WatchedCall): void {
  const { test } = journal
  if (test !== undefined) journal.post({ type: 'probe', report: { of: 'call', test, call } })
}

function standIn(onFirstUse: () => void): object {
  let used = false
  const traps = (['get', 'has', 'ownKeys', 'getPrototypeOf'] as const).map((trap) => [
    trap,
    (target: object, key: PropertyKey): unknown => {
      // `await` asks every value for its `then`.
      if (!used && key !== 'then') {
        used = true
        onFirstUse()
      }
      return Reflect[trap](target, key)
    },
  ])
  return new Proxy({}, Object.fromEntries(traps))
}

function afterwards(result: unknown, next: (result: unknown) => unknown): unknown {
  return result instanceof Promise ? result.then(next) : next(result)
}

export const experiments: Record<Experiment, Conduct> = {
  'stand-in'(call, values, { file, name, facts }) {
    const before = journal.prints
    return afterwards(call(values), (result) => {
      if (result !== undefined) return result
      const printed = journal.prints > before
      return standIn(() =>
        report({ did: 'return-nothing', file, name, printed, returning: facts()?.returning ?? 'always' }),
      )
    })
  },
  copy(call, values, { file, name, facts }) {
    const copies = values.map(copyArgument)
    return afterwards(call(copies.map(({ copy }) => copy)), (result) => {
      const index = copies.findIndex((copy) => copy.hasChanged())
      if (index >= 0)
        report({ did: 'change-argument', file, name, parameter: facts()?.parameters[index] ?? undefined })
      return result
    })
  },
}
