import type { RealmStart } from './protocol'

export interface RealmLink extends RealmStart {
  post(message: unknown): void
  onMessage(listener: (message: unknown) => void): void
}

/** Called first thing in a worker. The port stays in this closure, out of reach of the code that runs later. */
export function linkToHost(): Promise<RealmLink> {
  return new Promise((resolve) => {
    function connect({ data, ports: [port] }: MessageEvent<RealmStart>): void {
      if (!port) return
      resolve({
        ...data,
        post: port.postMessage.bind(port),
        onMessage(listener) {
          port.addEventListener('message', (event) => listener(event.data))
          port.start()
        },
      })
    }
    addEventListener('message', connect, { once: true })
  })
}
