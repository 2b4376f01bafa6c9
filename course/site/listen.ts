import { once } from 'node:events'
import { createServer, type RequestListener, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { networkInterfaces } from 'node:os'
import { AuthorError } from '../problems'
import { sendText } from './static-handler'

export interface Address {
  host: string
  port: number
}

export interface Listening {
  server: Server
  /** Where to open the site; on every interface, this machine's address first, then those of the network. */
  urls: string[]
}

const loopbackAddress = /^(::1$|(::ffff:)?127\.)/
const loopbackHost = /^(([\w-]+\.)*localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/i

export async function listen(handler: RequestListener, address: Address): Promise<Listening> {
  const { answer, ...listening } = await reservePort(address)
  answer(handler)
  return listening
}

/**
 * Listens at once, so that a busy port is known before any long work; requests wait until `answer` is called.
 * On loopback, another `Host` is a web page that has pointed its own name at this machine: it is refused.
 */
export async function reservePort({
  host,
  port,
}: Address): Promise<Listening & { answer(handler: RequestListener): void }> {
  let answer!: (handler: RequestListener) => void
  const ready = new Promise<RequestListener>((resolve) => (answer = resolve))
  const server = createServer()
  try {
    await once(server.listen(port, host), 'listening')
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    throw new AuthorError(
      code === 'EADDRINUSE'
        ? `Le port ${port} est déjà pris. Arrête le programme qui l’occupe, ou choisis-en un autre avec --port : le navigateur garde une progression distincte pour chaque port.`
        : `Impossible d’écouter sur ${host}, port ${port} (${code}) : vérifie --host et --port.`,
    )
  }
  const bound = server.address() as AddressInfo
  const local = loopbackAddress.test(bound.address)
  server.on('request', async (request, response) => {
    if (local && !loopbackHost.test(request.headers.host ?? ''))
      sendText(response, 403, 'Nom d’hôte refusé : pour servir le réseau, relance avec --host.')
    else (await ready)(request, response)
  })
  const network = Object.values(networkInterfaces()).flatMap(
    (all) => all?.filter(({ family, internal }) => family === 'IPv4' && !internal) ?? [],
  )
  const hosts = ['0.0.0.0', '::'].includes(bound.address)
    ? ['127.0.0.1', ...network.map(({ address }) => address)]
    : [host]
  return {
    server,
    answer,
    urls: hosts.map((name) => `http://${name.includes(':') ? `[${name}]` : name}:${bound.port}/`),
  }
}
