/** A property of a built-in. */
export interface Member {
  holder: object
  key: PropertyKey
  name: string
  /** These two are undefined for a member that is absent. */
  original: PropertyDescriptor | undefined
  /** As the test file last set it. */
  expected: PropertyDescriptor | undefined
  /** Those of `expected`, where they are quick to read. */
  value: unknown
  getter: unknown
  locked: boolean
}

const { stringify } = JSON
const getterOf = Function.prototype.call.bind(Reflect.get(Object.prototype, '__lookupGetter__')) as (
  holder: object,
  key: PropertyKey,
) => unknown

export function isUnchanged({ holder, key, getter, value }: Member): boolean {
  return getter ? getterOf(holder, key) === getter : holder[key as never] === value
}

/** `isUnchanged` for the first members of a list, written out. Each read then names its key, and is four times faster. */
export function unrolled(members: Member[], count: number): () => boolean {
  let names = ''
  let test = 'true'
  for (let index = 0; index < count; index++) {
    const { key, getter } = members[index]!
    const member = `m${index}`
    const holder = `h${index}`
    const keyCode = typeof key === 'string' ? stringify(key) : `${member}.key`
    names += `const ${member}=members[${index}],${holder}=${member}.holder;`
    test += getter
      ? `&&${member}.getter&&getterOf(${holder},${keyCode})===${member}.getter`
      : `&&!${member}.getter&&${holder}[${keyCode}]===${member}.value`
  }
  return new Function('members', 'getterOf', `"use strict";${names}return()=>${test}`)(members, getterOf)
}
