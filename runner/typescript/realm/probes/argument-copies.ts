type Members = [key: unknown, value: unknown][]

/** Each copy by its original, with the keys and values that the copy started with. */
type Copies = Map<unknown, { copy: unknown; start: unknown[] }>

/** The members of plain data. Anything else, such as an instance or a mock, has none and is passed as it is. */
function membersOf(value: unknown): Members | undefined {
  if (typeof value !== 'object' || value === null) return undefined
  const prototype: unknown = Object.getPrototypeOf(value)
  if (prototype === Map.prototype || prototype === Set.prototype)
    return [...(value as Set<unknown>).entries()]
  return prototype === Array.prototype || prototype === Object.prototype ? Object.entries(value) : undefined
}

function copyOf(value: unknown, copies: Copies): unknown {
  const members = membersOf(value)
  if (!members) return value
  if (copies.has(value)) return copies.get(value)?.copy
  const copy = new (Object.getPrototypeOf(value).constructor)()
  const entry = { copy, start: [] as unknown[] }
  copies.set(value, entry)
  for (const [key, member] of members) {
    if (value instanceof Set) copy.add(member)
    else if (value instanceof Map) copy.set(key, copyOf(member, copies))
    else copy[key as string] = copyOf(member, copies)
  }
  entry.start = membersOf(copy)!.flat()
  return copy
}

/** A deep copy of an argument, and the means to ask later whether anything changed that copy. */
export function copyArgument(value: unknown): { copy: unknown; hasChanged(): boolean } {
  const copies: Copies = new Map()
  return {
    copy: copyOf(value, copies),
    hasChanged: () =>
      [...copies.values()].some(({ copy, start }) => {
        const now = membersOf(copy)?.flat() ?? []
        return now.length !== start.length || now.some((member, index) => !Object.is(member, start[index]))
      }),
  }
}
