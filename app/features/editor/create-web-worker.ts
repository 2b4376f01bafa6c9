// vite.config.ts gives this to Monaco's language features in place of their own, which imports the whole editor.
import { editor } from 'monaco-editor/editor'

interface WorkerRequest {
  label: string
  /** What the worker's language service is made from. */
  createData: unknown
  keepIdleModels?: boolean
}

export function createWebWorker<Api extends object>({
  label,
  createData,
  keepIdleModels,
}: WorkerRequest): editor.MonacoWebWorker<Api> {
  async function start(): Promise<Worker> {
    const worker = await self.MonacoEnvironment!.getWorker!('workerMain.js', label)
    // The first message only wakes the worker.
    worker.postMessage('ignore')
    worker.postMessage(createData)
    return worker
  }
  return editor.createWebWorker<Api>({ worker: start(), keepIdleModels })
}
