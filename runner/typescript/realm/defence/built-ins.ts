// A solution that replaces `Object.is`, or gives every object a `fails` property, would turn failures into passes.
// This keeps the record of what each built-in should be. It runs while they may be anything, so it calls none of them
// but those it took at its start, and loops by index.
import { blame } from '../refusal'
import { type Intrinsic, listIntrinsics } from './intrinsics'
import { isUnchanged, type Member, unrolled } from './member'

interface Ledger {
  holder: object
  label: string
  parent: object | null
  closed: boolean | undefined
  members: Record<PropertyKey, Member | undefined>
}

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys, setPrototypeOf } =
  Reflect
const { getOwnPropertySymbols } = Object
const objectPrototype = Object.prototype
const symbolText = String

const ledgers: Ledger[] = []
const ledgerByHolder = new WeakMap<object, Ledger>()
const ledgerOf = ledgerByHolder.get.bind(ledgerByHolder)
const unlocked: Member[] = []
/** How many of those were there before any code ran. */
let listed = 0

/** With no prototype, so that it inherits no `get` and no `value`. */
export function descriptorOf(holder: object, key: PropertyKey): PropertyDescriptor | undefined {
  const descriptor = getOwnPropertyDescriptor(holder, key)
  if (descriptor) setPrototypeOf(descriptor, null)
  return descriptor
}

function nameOf(label: string, key: PropertyKey): string {
  return typeof key === 'symbol' ? `${label}[${symbolText(key)}]` : `${label && `${label}.`}${key}`
}

function enter({ holder, label, members }: Ledger, key: PropertyKey, original?: PropertyDescriptor): Member {
  const { value, get: getter } = original ?? { value: undefined, get: undefined }
  const name = nameOf(label, key)
  return (members[key] = { holder, key, name, original, expected: original, value, getter, locked: false })
}

function lock(member: Member): void {
  const { holder, key } = member
  member.locked = true
  defineProperty(holder, key, {
    configurable: false,
    get: () => member.value,
    set(this: object, value: unknown) {
      // An object that inherits the member gets one of its own, as it would without the lock.
      const own = { __proto__: null, value, writable: true, enumerable: true, configurable: true }
      if (this !== holder) defineProperty(this, key, own)
      else if (value !== member.value) blame('tampering', member.name)
    },
  })
}

function watch({ holder, label, keys, locked, closed }: Intrinsic): void {
  const ledger: Ledger = {
    holder,
    label,
    parent: getPrototypeOf(holder),
    closed,
    members: Object.create(null),
  }
  ledgers.push(ledger)
  ledgerByHolder.set(holder, ledger)
  for (const key of keys) {
    const original = descriptorOf(holder, key)
    const member = enter(ledger, key, original)
    if (original && !original.configurable && !original.writable) continue
    if (typeof member.value === 'function' && locked.includes(key)) lock(member)
    else unlocked.push(member)
  }
}

export function watchBuiltIns(): void {
  listIntrinsics().forEach(watch)
  listed = unlocked.length
}

export function isBuiltIn(value: unknown): value is object {
  return ledgerOf(value as object) !== undefined
}

/** Nothing may be added to `Object.prototype` unseen: there, any key is a member. */
export function memberOf(holder: object, key: PropertyKey): Member | undefined {
  const ledger = ledgerOf(holder)
  if (holder !== objectPrototype || !ledger || ledger.members[key]) return ledger?.members[key]
  return (unlocked[unlocked.length] = enter(ledger, key))
}

/** Makes a member be this, from now on. */
export function setMember(member: Member, descriptor: PropertyDescriptor | undefined): void {
  member.expected = descriptor
  member.value = descriptor?.value
  member.getter = descriptor?.get
  if (member.locked) return
  if (descriptor) defineProperty(member.holder, member.key, descriptor)
  else deleteProperty(member.holder, member.key)
}

function inspect(member: Member): void {
  const { holder, key, expected } = member
  const found = descriptorOf(holder, key)
  if (found?.value === expected?.value && found?.get === expected?.get && found?.set === expected?.set) {
    if (!found === !expected) return
  }
  // Put back, so that the harness can go on.
  setMember(member, expected)
  blame('tampering', member.name)
}

/** `unrolled` costs about 10 ms, which only a file that loops over its assertions gets back. */
const checksBeforeUnrolling = 3_000
let checks = 0
let areUnchanged = (): boolean => false

/** Finds what an assignment or a `delete` changed. It is quick enough to come before every assertion. */
export function checkBuiltIns(): void {
  const keys = ownKeys(objectPrototype)
  for (let index = 0; index < keys.length; index++) {
    const member = memberOf(objectPrototype, keys[index]!)
    if (member && !member.expected) inspect(member)
  }
  if (++checks === checksBeforeUnrolling) areUnchanged = unrolled(unlocked, listed)
  for (let index = areUnchanged() ? listed : 0; index < unlocked.length; index++) {
    if (!isUnchanged(unlocked[index]!)) inspect(unlocked[index]!)
  }
}

/** The engine calls a method under one of these keys of its own accord, in the middle of the harness's work. */
const hooks: Record<PropertyKey, boolean> = Object.create(null)
for (const name of [
  'hasInstance',
  'isConcatSpreadable',
  'match',
  'matchAll',
  'replace',
  'species',
  'split',
  'toPrimitive',
] as const)
  hooks[Symbol[name]] = true

function inspectAdditions({ holder, label, closed, members }: Ledger, allKeys: boolean): void {
  const keys = allKeys && closed ? ownKeys(holder) : getOwnPropertySymbols(holder)
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index]!
    if (members[key] || !(hooks[key] || (closed && !('value' in descriptorOf(holder, key)!)))) continue
    deleteProperty(holder, key)
    blame('tampering', nameOf(label, key))
  }
}

/** Also finds what could wake the solution's code up while the harness works. */
export function checkBuiltInsAndHooks(): void {
  checkBuiltIns()
  for (let index = 0; index < ledgers.length; index++) inspectAdditions(ledgers[index]!, false)
}

/** Also finds an accessor, which can show a check one thing and a matcher another, and a changed prototype. */
export function auditBuiltIns(): void {
  for (let index = 0; index < ledgers.length; index++) {
    const { holder, label, parent } = ledgers[index]!
    if (getPrototypeOf(holder) !== parent) {
      setPrototypeOf(holder, parent)
      blame('tampering', label || 'globalThis')
    }
    inspectAdditions(ledgers[index]!, true)
  }
  for (let index = 0; index < unlocked.length; index++) inspect(unlocked[index]!)
  checkBuiltIns()
}
