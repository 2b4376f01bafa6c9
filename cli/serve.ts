import { once } from 'node:events'
import { locateCourse } from '../course/folder/locate'
import { scratchFolder } from '../course/scratch'
import { listen } from '../course/site/listen'
import { staticHandler } from '../course/site/static-handler'
import { addressOf } from './arguments'
import { buildOrRefuse } from './build'
import { defaultPorts } from './commands'
import { colors, printable } from './terminal'
import type { Arguments } from './usage'

export async function run(args: Arguments): Promise<number> {
  const address = addressOf(args, defaultPorts.serve)
  const course = locateCourse(args.positionals[0])
  const site = scratchFolder()
  const { title } = await buildOrRefuse(course, site)
  const { server, urls } = await listen(staticHandler(site), address)
  console.log(`« ${printable(title)} » est servi. Ctrl+C pour arrêter.`)
  for (const url of urls) console.log(`  ${colors.cyan(url)}`)
  await once(server, 'close')
  return 0
}
