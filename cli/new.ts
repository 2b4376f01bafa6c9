import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { locateCourse } from '../course/folder/locate'
import { AuthorError, shownPath } from '../course/problems'
import { createExercise } from '../course/folder/scaffold'
import { languagesOf } from './arguments'
import { colors } from './terminal'
import { type Arguments, UsageError } from './usage'

export async function run(args: Arguments): Promise<number> {
  const [id = '', folder] = args.positionals
  const [, track, name] = /^([^/\\]+)[/\\]([^/\\]+)[/\\]?$/.exec(id) ?? []
  if (!track || !name)
    throw new UsageError('Nomme la piste et l’exercice, comme dans « etabli new bases/tri-a-bulles ».')
  const languages = languagesOf(args)
  const course = locateCourse(folder)
  if (!existsSync(join(course, 'README.md'))) {
    throw new AuthorError(`« ${shownPath(course)} » n’est pas un cours : crée-en un avec « etabli init ».`)
  }
  const exercise = shownPath(createExercise(course, track, name, languages))
  console.log(
    `${colors.green('✓')} Exercice créé dans ${exercise}. Il contient un exemple complet, à remplacer par le tien.`,
  )
  return 0
}
