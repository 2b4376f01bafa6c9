import { once } from 'node:events'
import { locateCourse } from '../course/folder/locate'
import { listen } from '../course/site/listen'
import { startPreview } from '../course/site/preview'
import { addressOf } from './arguments'
import { defaultPorts } from './commands'
import { colors, problemCounts, problemLine, progress } from './terminal'
import type { Arguments } from './usage'

export async function run(args: Arguments): Promise<number> {
  const address = addressOf(args, defaultPorts.dev)
  const handler = await startPreview(locateCourse(args.positionals[0]), {
    onProgress: progress('Exercices'),
    onProblems(problems) {
      for (const problem of problems) console.log(problemLine(problem))
      console.log(
        `${colors.dim(new Date().toLocaleTimeString('fr'))} Aperçu à jour : ${problemCounts(problems)}.`,
      )
    },
    onFailure: (error) => console.error(`L’aperçu n’a pas pu être mis à jour : ${(error as Error).message}`),
  })
  const { server, urls } = await listen(handler, address)
  console.log('L’aperçu suit tes enregistrements. Ctrl+C pour arrêter.')
  for (const url of urls) console.log(`  ${colors.cyan(url)}`)
  await once(server, 'close')
  return 0
}
