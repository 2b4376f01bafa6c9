import { allowedGlobals, allowedMembers } from './allowed'

function keepOnly(holders: object[], allowed: string): void {
  const names = new Set(allowed.split(/\s+/))
  for (const holder of holders) {
    for (const name of Object.getOwnPropertyNames(holder))
      if (!names.has(name)) Reflect.deleteProperty(holder, name)
  }
}

function keepMembers(global: { prototype?: object } | undefined, allowed: string): void {
  if (!global) return
  keepOnly([global, global.prototype ?? {}], `length name prototype constructor ${allowed}`)
}

/** Deno loads some globals when they are first read, which most runs never do. */
function keepMembersOnDemand(name: string, allowed: string): void {
  const descriptor = Object.getOwnPropertyDescriptor(globalThis, name)
  const load = descriptor?.get
  if (!load) return keepMembers(descriptor?.value, allowed)
  let loaded: object | undefined
  function get(): unknown {
    const value = load!.call(globalThis)
    if (!loaded) keepMembers((loaded = value), allowed)
    return value
  }
  Object.defineProperty(globalThis, name, { ...descriptor, get })
}

export function keepAllowedGlobals(): void {
  // A browser has half of its globals on the prototypes of the global object.
  const holders: object[] = []
  for (let holder = globalThis; holder !== (EventTarget.prototype as object);) {
    holders.push(holder)
    holder = Object.getPrototypeOf(holder)
  }
  keepOnly(holders, `constructor ${allowedGlobals}`)
  for (const [name, allowed] of Object.entries(allowedMembers)) keepMembersOnDemand(name, allowed)
}
