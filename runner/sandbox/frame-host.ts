// Entry point of the sandboxed frame.
import { createHost } from './host'

addEventListener('message', function connect({ source, ports: [port] }) {
  if (source !== parent || !port) return
  removeEventListener('message', connect)
  // A frame with no origin can only start classic workers.
  const obey = createHost((event) => port.postMessage(event), 'classic')
  port.addEventListener('message', ({ data, ports }) => obey(data, ports[0]))
  port.start()
})
