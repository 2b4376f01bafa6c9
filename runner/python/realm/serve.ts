import type { PythonModule } from 'pyodide/pyodide.asm.mjs'
import type { RealmEvent } from '../../run/events'
import { limits } from '../../limits'
import type { Problem } from '../../verdict/problem'
import { runStatement } from './interpreter'

type Post = (event: RealmEvent) => void

const lastEvents = new Set(['done', 'aborted', 'stalled', 'compiled'])
/** Thrown through Python's frames, which cannot catch it. */
const halt = Symbol('halt')

/** What stopped the interpreter from outside Python: the engine's stack is far smaller than Python believes. */
function fatalProblem(error: unknown): Problem {
  const { name = '', message = '' } = (error ?? {}) as Partial<Error>
  if (/call stack|too much recursion/i.test(message))
    return { code: 'recursion', message: `${name}: ${message}` }
  if (name === 'ExitStatus') return { code: 'exit', params: { name: 'os._exit' }, message: '' }
  return { code: 'crashed', message: message.slice(0, limits.textCharacters) }
}

/** Returns the function that hands a request to harness/main.py, and posts what comes of it. */
export function createServer(python: PythonModule): (request: object, post: Post) => void {
  let post: Post
  const decoder = new TextDecoder()
  let seal = ''
  let over = false
  let descriptor: number | undefined
  /** The indexes of the tests that have no result yet, once they are collected. */
  let pending: number[] | undefined

  function hear(text: string): void {
    if (over) throw halt
    if (!text.startsWith(seal)) return
    const event = JSON.parse(text.slice(seal.length)) as RealmEvent
    if (event.type === 'collected')
      pending = event.tests.flatMap(({ skipped }, index) => (skipped ? [] : [index]))
    if (event.type === 'result') pending?.shift()
    post(event)
    over = lastEvents.has(event.type)
    if (over) throw halt
  }

  function reportDeath(problem: Problem): void {
    const test = pending?.[0]
    if (test === undefined) return post({ type: 'aborted', status: 'load-error', problem })
    post({ type: 'result', test, status: 'failed', problem })
    post({ type: 'done' })
  }

  const device = python.FS.makedev(64, 64)
  python.FS.registerDevice(device, {
    open: ({ fd }) => void (descriptor ??= fd),
    // Whatever took the place of the harness's descriptor would be written the seal.
    close({ fd }) {
      if (over || fd !== descriptor) return
      over = true
      reportDeath({ code: 'intrusion', params: { name: '/dev/events' }, message: '' })
      throw halt
    },
    write(_, heap, offset, length) {
      hear(decoder.decode(heap.subarray(offset, offset + length)))
      return length
    },
  })
  python.FS.mkdev('/dev/events', device)

  return (request, listener) => {
    post = listener
    seal = crypto.getRandomValues(new Uint32Array(4)).join('-')
    over = false
    pending = descriptor = undefined
    python.FS.writeFile(
      '/request.json',
      new TextEncoder().encode(JSON.stringify({ ...request, seal, limits })),
    )
    let death: unknown
    try {
      runStatement(python, 'globals().pop("serve")()')
    } catch (error) {
      death = error
    }
    if (!over) reportDeath(fatalProblem(death))
  }
}
