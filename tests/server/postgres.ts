import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, mkdtempSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import pg from 'pg'
import { afterAll, expect } from 'vitest'
import { findPostgres } from '../path-search'

const initdb = findPostgres()

export const hasPostgres = initdb !== undefined

async function freePort() {
  const probe = createServer()
  await once(probe.listen(0, '127.0.0.1'), 'listening')
  const { port } = probe.address() as AddressInfo
  await once(probe.close(), 'close')
  return port
}

async function startCluster() {
  const folder = mkdtempSync(join(tmpdir(), 'etabli-postgres-'))
  // PostgreSQL refuses to run as root.
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']))
  const user = process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined
  if (user) chownSync(folder, user.uid, user.gid)
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(dirname(initdb!), program), ['-D', folder, ...args], { ...user, cwd: folder })
  const port = await freePort()
  run('initdb', '--auth=trust', '--username=etabli', '--encoding=UTF8', '--locale=C', '--no-sync')
  const options = `-p ${port} -k ${folder} -c listen_addresses=127.0.0.1 -c fsync=off`
  run('pg_ctl', 'start', '--wait', '--log', join(folder, 'log'), '-o', options)
  return {
    url: `postgres://etabli@127.0.0.1:${port}`,
    folder,
    user,
    stop() {
      run('pg_ctl', 'stop', '--mode=immediate')
      rmSync(folder, { recursive: true })
    },
  }
}

let cluster: ReturnType<typeof startCluster> | undefined
let count = 0

afterAll(async () => (await cluster)?.stop())

/** From then on, the cluster also accepts TLS, under a certificate that nobody vouches for. */
export async function offerSelfSignedTls() {
  const { url, folder, user } = await (cluster ??= startCluster())
  const request = '-x509 -nodes -newkey rsa:2048 -subj /CN=essai -keyout server.key -out server.crt'
  execFileSync('openssl', ['req', ...request.split(' ')], { ...user, cwd: folder, stdio: 'ignore' })
  const client = new pg.Client(`${url}/postgres`)
  await client.connect()
  await client.query('alter system set ssl = on')
  await client.query('select pg_reload_conf()')
  await expect
    .poll(async () => (await client.query('show ssl')).rows, { timeout: 10_000 })
    .toEqual([{ ssl: 'on' }])
  await client.end()
}

/** The URL of an empty database, in a cluster that lasts as long as the test file. */
export async function newPostgresDatabase() {
  const { url } = await (cluster ??= startCluster())
  const name = `essai_${++count}`
  const client = new pg.Client(`${url}/postgres`)
  await client.connect()
  await client.query(`create database ${name}`)
  await client.end()
  return `${url}/${name}`
}
