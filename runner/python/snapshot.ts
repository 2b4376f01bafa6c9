import { limits } from '../limits'
import type { Sandbox } from '../sandbox/sandbox'

/** Keeps the interpreter's memory from one start to the next. Failing to read or write it costs time, and no more. */
export interface SnapshotStore {
  read(): Promise<Uint8Array<ArrayBuffer> | Blob | undefined>
  /** Once it has stored the bytes, it may free them. */
  write?(snapshot: Uint8Array<ArrayBuffer>): Promise<void>
}

/** Boots Python from nothing, which takes seconds. The sandbox must not have run anyone's code yet. */
export async function makeSnapshot(
  sandbox: Sandbox,
  sources: Uint8Array<ArrayBuffer>,
): Promise<Uint8Array<ArrayBuffer>> {
  sandbox.provideBytes('sources', sources)
  const realm = sandbox.open({
    script: 'python',
    assets: ['wasm', 'library', 'sources'],
    settings: 'snapshot',
  })
  let budget: ReturnType<typeof setTimeout> | undefined
  try {
    return await new Promise((resolve, reject) => {
      budget = setTimeout(() => reject(new Error('Python did not start')), limits.startSeconds * 1000)
      realm.listen({
        onMessage: (message) => resolve(message as Uint8Array<ArrayBuffer>),
        onDeath: (reason) => reject(new Error(reason)),
      })
    })
  } finally {
    clearTimeout(budget)
    realm.close()
  }
}
