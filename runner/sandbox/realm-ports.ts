import type { HostCommand, HostEvent } from './protocol'

/**
 * Holds the near end of each realm's private channel, and passes other commands on to the host, with the far end
 * when they open a realm. Only this channel is heard: what code posts on its worker's own goes nowhere.
 */
export function withRealmPorts(
  emit: (event: HostEvent) => void,
  toHost: (command: HostCommand, port?: MessagePort) => void,
): (command: HostCommand) => void {
  const ports = new Map<number, MessagePort>()
  return (command) => {
    if (command.type === 'send') return ports.get(command.realm)?.postMessage(command.message)
    if (command.type === 'close') {
      ports.get(command.realm)?.close()
      ports.delete(command.realm)
    }
    if (command.type !== 'open') return toHost(command)

    const { realm } = command
    const { port1, port2 } = new MessageChannel()
    ports.set(realm, port1)
    port1.addEventListener('message', ({ data }) =>
      emit({ type: 'message', realm, [data instanceof Uint8Array ? 'bytes' : 'message']: data }),
    )
    port1.start()
    toHost(command, port2)
  }
}
