export interface Stored<Value> {
  key: string
  read(): Value | undefined
  /** `null` removes it. */
  write(value: Value): void
}

/** Where storage is refused, nothing is kept, and StorageAlert says so. */
export function stored<Value>(key: string): Stored<Value> {
  return {
    key,
    read() {
      try {
        return JSON.parse(localStorage.getItem(key) ?? '')
      } catch {
        return undefined
      }
    },
    write(value) {
      try {
        if (value === null) localStorage.removeItem(key)
        else localStorage.setItem(key, JSON.stringify(value))
      } catch {}
    },
  }
}

/** Whether a teacher was signed in when this browser last asked: their cookie is hidden from the page. */
export function storedTeaching(storageName: string): Stored<boolean> {
  return stored(`${storageName}:class-teacher-1`)
}
