import { withRealmPorts } from './realm-ports'
import type { Launcher } from './sandbox'

// Workers inherit this policy: they can evaluate code and reach nothing.
const policy = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:"

/**
 * A frame with no origin has no storage and, on desktop browsers, a process of its own: code that eats all the
 * memory takes the frame down and leaves the page. `hostScript` is the text of the bundled frame-host.ts.
 */
export function frameLauncher(hostScript: string): Launcher {
  return (onEvent) => {
    const { port1, port2 } = new MessageChannel()
    port1.addEventListener('message', ({ data }) => onEvent(data))
    port1.start()

    const frame = document.createElement('iframe')
    frame.sandbox.add('allow-scripts')
    frame.hidden = true
    frame.title = 'Bac à sable'
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>${hostScript}</script>`
    frame.addEventListener('load', () => frame.contentWindow?.postMessage(null, '*', [port2]), { once: true })
    document.body.append(frame)

    return {
      countsProcessorTime: false,
      // Each realm talks straight to the page, which spares waking the frame's own thread at every message.
      post: withRealmPorts(onEvent, (command, port) => port1.postMessage(command, port ? [port] : [])),
      kill() {
        port1.close()
        frame.remove()
      },
    }
  }
}
