// Runs in the sandbox, between the tests and the solution. See ../inquiry.ts.
const { log } = console
let prints = 0
for (const method of ['log', 'info', 'warn', 'error', 'table']) {
  const print = console[method]
  console[method] = (...values) => {
    prints++
    print(...values)
  }
}

function report(note) {
  log(`@witness ${JSON.stringify(note)}`)
}

function standIn(note) {
  let used = false
  const traps = ['get', 'has', 'ownKeys', 'getPrototypeOf'].map((trap) => [
    trap,
    (target, key) => {
      // `await` asks every value for its `then`.
      if (!used && key !== 'then') {
        used = true
        report(note)
      }
      return Reflect[trap](target, key)
    },
  ])
  return new Proxy({}, Object.fromEntries(traps))
}

/** The members of plain data. Anything else, such as an instance or a mock, is passed as it is. */
function membersOf(value) {
  const prototype = typeof value === 'object' && value !== null && Object.getPrototypeOf(value)
  if (prototype === Map.prototype || prototype === Set.prototype) return [...value.entries()]
  return prototype === Array.prototype || prototype === Object.prototype ? Object.entries(value) : undefined
}

/** `copies` gets each copy by its original, with the members that it started with. */
function copyOf(value, copies) {
  const members = membersOf(value)
  if (!members) return value
  if (copies.has(value)) return copies.get(value).copy
  const entry = { copy: new (Object.getPrototypeOf(value).constructor)() }
  copies.set(value, entry)
  for (const [key, member] of members) {
    if (value instanceof Set) entry.copy.add(member)
    else if (value instanceof Map) entry.copy.set(key, copyOf(member, copies))
    else entry.copy[key] = copyOf(member, copies)
  }
  entry.members = membersOf(entry.copy).flat()
  return entry.copy
}

function hasChanged({ copy, members }) {
  const now = membersOf(copy).flat()
  return now.length !== members.length || now.some((member, index) => !Object.is(member, members[index]))
}

function afterwards(result, next) {
  return result instanceof Promise ? result.then(next) : next(result)
}

const experiments = {
  'stand-in'(call, values, name, code) {
    const before = prints
    return afterwards(call(values), (result) =>
      result === undefined ? standIn({ name, printed: prints > before, evidence: code }) : result,
    )
  },
  copy(call, values, name, code) {
    const copies = values.map(() => new Map())
    return afterwards(call(values.map((value, index) => copyOf(value, copies[index]))), (result) => {
      const index = copies.findIndex((made) => [...made.values()].some(hasChanged))
      const parameters = /^[^(]*\(([\p{L}\d_$, ]*)[)=]/u.exec(code)?.[1].split(',')
      if (index >= 0) report({ name, parameter: parameters?.[index]?.trim() })
      return result
    })
  },
}

/** Only the tests hold this proxy: the calls that an object makes to itself are not watched. */
function watchMethods(owner, name, experiment, traps) {
  return new Proxy(owner, {
    ...traps,
    get(target, key) {
      const member = target[key]
      if (typeof member !== 'function' || typeof key !== 'string' || key in Function.prototype) return member
      return (...values) =>
        experiments[experiment](
          (given) => member.apply(target, given),
          values,
          `${name}.${key}`,
          String(member),
        )
    },
    // A setter must get the object itself, which alone has its private fields.
    set: (target, key, value) => Reflect.set(target, key, value),
  })
}

export function watch(value, name, experiment) {
  if (typeof value !== 'function') return value
  const conduct = experiments[experiment]
  if (!/^class\b/.test(value)) {
    return new Proxy(value, {
      apply: (target, self, values) =>
        conduct((given) => target.apply(self, given), values, name, String(target)),
    })
  }
  const watched = watchMethods(value, name, experiment, {
    construct(target, values, subclass) {
      const make = (given) => Reflect.construct(target, given, subclass === watched ? target : subclass)
      const code = /\bconstructor\(.*/.exec(target)?.[0] ?? ''
      return watchMethods(conduct(make, values, `${name}.constructor`, code), name, experiment)
    },
  })
  return watched
}
