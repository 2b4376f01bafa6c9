// Node's workers, as Deno provides them: unlike the web's, they tell their processor time and take a size of stack.
import type { StartThread } from './host'

/** The bundled process-thread-start.ts. scripts/bundle-realms.ts defines it. */
declare const WORKER_START: string

const { Worker } = process.getBuiltinModule('node:worker_threads')
const trusted = process.argv.includes('--trusted')
const startUrl = new URL(`data:text/javascript,${encodeURIComponent(WORKER_START)}`)
/** Above whatever V8 is allowed, or an overflow would end the process instead of throwing. */
const stackSizeMb = 24

/** What V8 compiled of each script as its first realm started. It halves the start of Python's next ones. */
const compiled = new Map<string, Uint8Array>()

export const startProcessThread: StartThread = (onDeath) => {
  const worker = new Worker(startUrl, { resourceLimits: { stackSizeMb } }) as InstanceType<typeof Worker> & {
    cpuUsage(): Promise<NodeJS.CpuUsage>
  }
  const online = new Promise((resolve) => worker.once('online', resolve))
  worker.on('error', (error) => onDeath(error.message))
  return {
    begin(script, start, transfer) {
      worker.on('message', (data: Uint8Array | string) =>
        typeof data === 'string' ? onDeath(data) : compiled.set(script, data),
      )
      worker.postMessage({ script, cachedData: compiled.get(script), start, trusted }, transfer as [])
    },
    async processorTime() {
      await online
      const { user, system } = await worker.cpuUsage()
      return (user + system) / 1e6
    },
    stop: () => void worker.terminate(),
  }
}
