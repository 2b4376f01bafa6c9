import { defineMembers } from './members'

/** Deno's gives `undefined`, and sets no prototype. */
function restoreProto(): void {
  const { getPrototypeOf } = Object
  if (Reflect.get({}, '__proto__') === Object.prototype) return
  const { setPrototypeOf } = Object
  Object.defineProperty(Object.prototype, '__proto__', {
    configurable: true,
    get(this: object): unknown {
      return getPrototypeOf(this)
    },
    set(this: object, prototype: object | null) {
      if (prototype === null || Object(prototype) === prototype) setPrototypeOf(this, prototype)
    },
  })
}

/** Where an engine has these, they cannot be deleted. The compiler's `using` and decorators look for the same names. */
function addSymbols(): void {
  for (const name of ['dispose', 'asyncDispose', 'metadata']) {
    if (!(name in Symbol)) Object.defineProperty(Symbol, name, { value: Symbol.for(`Symbol.${name}`) })
  }
}

async function* values(
  this: ReadableStream,
  { preventCancel = false } = {},
): AsyncGenerator<unknown, void, undefined> {
  const reader = this.getReader()
  let interrupted = false
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      interrupted = true
      yield read.value
      interrupted = false
    }
  } finally {
    if (interrupted && !preventCancel) await reader.cancel()
    reader.releaseLock()
  }
}

/** WebKit's streams have no `for await`. Deno's have, and reading its global would load them. */
function iterateStreams(): void {
  const prototype = Object.getOwnPropertyDescriptor(globalThis, 'ReadableStream')?.value?.prototype
  if (prototype && !prototype.values) defineMembers(prototype, { values, [Symbol.asyncIterator]: values })
}

/** Adds what right code uses, and one engine lacks. */
export function fillGaps(): void {
  restoreProto()
  addSymbols()
  iterateStreams()
}
