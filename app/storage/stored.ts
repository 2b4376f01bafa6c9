import { atom, onStart, type WritableAtom } from 'nanostores'

/** Undefined until it is first set. Setting it to undefined removes it from localStorage. */
export type Stored<Value> = WritableAtom<Value | undefined>

interface Format<Value> {
  parse(text: string): Value
  stringify(value: Value): string
}

const stores = new Map<string, Stored<unknown>>()

/** Where storage is refused, a value holds until the page closes, and StorageAlert says that nothing is kept. */
function storeAt<Value>(
  key: string,
  format: Format<Value>,
  follow: ($value: Stored<Value>, reread: () => void) => void,
): Stored<Value> {
  if (stores.has(key)) return stores.get(key) as Stored<Value>
  const $value: Stored<Value> = atom()
  const show = $value.set

  function reread(): void {
    try {
      const text = localStorage.getItem(key)
      show(text === null ? undefined : format.parse(text))
    } catch {}
  }

  $value.set = (value) => {
    try {
      if (value === undefined) localStorage.removeItem(key)
      else localStorage.setItem(key, format.stringify(value))
    } catch {}
    show(value)
  }
  reread()
  follow($value, reread)
  stores.set(key, $value)
  return $value
}

/** A JSON value in localStorage, which follows the changes that other tabs make. */
export function stored<Value>(key: string): Stored<Value> {
  return storeAt<Value>(key, JSON, (_, reread) =>
    window.addEventListener('storage', (event) => event.key === key && reread()),
  )
}

/** A choice remembered for a course. What another tab chooses never changes a screen that is on show. */
export function preference(storageName: string, name: string): Stored<string> {
  return storeAt(`${storageName}:${name}`, { parse: String, stringify: String }, ($choice, reread) => {
    const stopRereading = onStart($choice, reread)
    const { set } = $choice
    $choice.set = (choice) => {
      stopRereading()
      set(choice)
    }
  })
}
