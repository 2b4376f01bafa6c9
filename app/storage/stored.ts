import { atom, type WritableAtom } from 'nanostores'

/** Undefined until it is first set. Setting it to undefined removes it from localStorage. */
export type Stored<Value> = WritableAtom<Value | undefined>

const stores = new Map<string, Stored<unknown>>()

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '')
  } catch {
    return undefined
  }
}

function createStored(key: string): Stored<unknown> {
  const $value = atom(read(key))
  const show = $value.set
  $value.set = (value) => {
    try {
      if (value === undefined) localStorage.removeItem(key)
      else localStorage.setItem(key, JSON.stringify(value))
    } catch {
      // The value still holds until the page closes, and StorageAlert says that nothing is kept.
    }
    show(value)
  }
  window.addEventListener('storage', (event) => event.key === key && show(read(key)))
  return $value
}

/** A JSON value in localStorage, which follows the changes that other tabs make. */
export function stored<Value>(key: string): Stored<Value> {
  if (!stores.has(key)) stores.set(key, createStored(key))
  return stores.get(key) as Stored<Value>
}
