// Entry point of a TypeScript realm: a worker that runs one test file, once.
import '../../sandbox/hide-host'
import type { Job, RealmEvent } from '../../events'
import { linkToHost } from '../../sandbox/realm-link'
import type { Program } from '../program'
import { watchBuiltIns } from './built-ins'
import { captureConsole } from './console'
import { refuseInteraction } from './interaction'
import { catchLateErrors } from './late-errors'
import { rehearse } from './rehearsal'
import { runProgram } from './run-program'
import { nameModulesInStacks } from './stack-trace'

async function main(): Promise<void> {
  const link = await linkToHost()
  const post: (event: RealmEvent) => void = link.post

  nameModulesInStacks()
  refuseInteraction()
  captureConsole()
  catchLateErrors()
  watchBuiltIns()
  const endRehearsal = (link.settings as { rehearse: boolean }).rehearse ? rehearse() : undefined

  link.onMessage(async (job) => {
    await endRehearsal?.()
    post({ type: 'started' })
    await runProgram(job as Job<Program>, post)
  })
  post({ type: 'ready' })
}

void main()
