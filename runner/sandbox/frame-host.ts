// Entry point of the sandboxed frame.
import { createHost, type StartThread } from './host'

/** A worker's first message is the realm's script. A frame with no origin can only start classic workers. */
const workerStart = "addEventListener('message', ({ data }) => void (0, eval)(data), { once: true })"
const workerUrl = URL.createObjectURL(new Blob([workerStart], { type: 'text/javascript' }))

const startThread: StartThread = (onDeath) => {
  const worker = new Worker(workerUrl)
  worker.addEventListener('error', (event) => {
    event.preventDefault()
    onDeath(event.message ?? 'The worker did not load')
  })
  return {
    begin(script, start, transfer) {
      worker.postMessage(script)
      worker.postMessage(start, transfer)
    },
    stop: () => worker.terminate(),
  }
}

addEventListener('message', function connect({ source, ports: [port] }) {
  if (source !== parent || !port) return
  removeEventListener('message', connect)
  const obey = createHost((event) => port.postMessage(event), startThread)
  port.addEventListener('message', ({ data, ports }) => obey(data, ports[0]))
  port.start()
})
