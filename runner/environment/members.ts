/** Adds or replaces members as built-ins have them: writable, and not enumerable. */
export function defineMembers(holder: object, members: Record<PropertyKey, unknown>): void {
  for (const key of Reflect.ownKeys(members)) {
    Object.defineProperty(holder, key, { value: members[key], writable: true, configurable: true })
  }
}

/** Puts a constructor of ours in a native one's place. Instances of either are instances of both. */
export function standInFor<Native extends Function>(
  native: Native,
  standIn: (...args: never[]) => unknown,
): Native {
  Object.defineProperties(standIn, Object.getOwnPropertyDescriptors(native))
  defineMembers(native.prototype, { constructor: standIn })
  return standIn as unknown as Native
}
