import type { Experiment } from '../../../probes/probe'
import type { FunctionFacts } from '../../probes/hooks'
import type { Program } from '../../program'
import type { ExportWatcher } from '../modules'
import { type Callee, experiments } from './experiments'

type Callable = (...values: unknown[]) => unknown

function textOf(callable: Callable): string {
  return Function.prototype.toString.call(callable)
}

/** Puts an experiment between the course's files and the functions and classes that the work exports. */
export function createCallWatcher(
  experiment: Experiment,
  { modules, functions = [] }: Program,
): ExportWatcher {
  const conduct = experiments[experiment]
  /** What the course's files get for each exported function. */
  const substitutes = new Map<unknown, unknown>()
  const facts = new Map<Callable, FunctionFacts | undefined>()

  /** A function's text may end with that of a function inside it, which is listed first. */
  function factsOf(callable: Callable): FunctionFacts | undefined {
    if (!facts.has(callable)) {
      const text = textOf(callable)
      facts.set(
        callable,
        functions.findLast(({ module, range }) => text.endsWith(modules[module]!.code.slice(...range))),
      )
    }
    return facts.get(callable)
  }

  function calleeOf(callable: Callable, file: string, name: string): Callee {
    return { file, name, facts: () => factsOf(callable) }
  }

  /** Only the tests hold this proxy: the calls that an object makes to itself are not watched. */
  function watchMethods<Owner extends object>(
    owner: Owner,
    file: string,
    name: string,
    traps?: ProxyHandler<Owner>,
  ): Owner {
    return new Proxy(owner, {
      ...traps,
      get(target, key) {
        const member = (target as Record<PropertyKey, Callable>)[key]
        if (typeof member !== 'function' || typeof key !== 'string' || key in Function.prototype)
          return member
        return (...values: unknown[]) =>
          conduct((given) => member.apply(target, given), values, calleeOf(member, file, `${name}.${key}`))
      },
      // A setter must get the object itself, which alone has its private fields.
      set: (target, key, value) => Reflect.set(target, key, value),
    })
  }

  function watchFunction(callable: Callable, file: string, name: string): Callable {
    return new Proxy(callable, {
      apply: (target, self, values) =>
        conduct((given) => target.apply(self, given), values, calleeOf(target, file, name)),
    })
  }

  function watchClass(owner: Callable, file: string, name: string): Callable {
    const watched: Callable = watchMethods(owner, file, name, {
      construct(target, values, subclass) {
        const make = (given: unknown[]): unknown =>
          Reflect.construct(target, given, subclass === watched ? target : subclass)
        const instance = conduct(make, values, calleeOf(target, file, `${name}.constructor`))
        return watchMethods(instance as object, file, name)
      },
    })
    return watched
  }

  return {
    // The file that defines a function ends before a file that only exports it again.
    onExport({ path, ofWork }, name, value) {
      if (typeof value !== 'function' || substitutes.has(value)) return
      const watch = /^class\b/.test(textOf(value as Callable)) ? watchClass : watchFunction
      substitutes.set(value, ofWork && name !== 'default' ? watch(value as Callable, path, name) : value)
    },
    substitute: (value) => substitutes.get(value) ?? value,
  }
}
