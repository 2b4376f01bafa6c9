import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { importTrack } from '../course/exercism/import-track'
import { Repository } from '../course/exercism/repository'
import { AuthorError, shownPath } from '../course/problems'
import { withRunners } from '../course/suite/runner-pool'
import { colors, counted, indented, progress } from './terminal'
import type { Arguments } from './usage'

export async function run({ positionals: [, folder = ''], values, flags }: Arguments): Promise<number> {
  if (!existsSync(join(folder, 'config.json'))) {
    throw new AuthorError(
      `« ${folder} » n’a pas de config.json : indique le dossier d’un parcours d’Exercism, obtenu par git clone.`,
    )
  }
  const repository = new Repository(resolve(folder))
  const out = resolve(values.get('out') ?? '')
  const exercises = await withRunners((pool) => importTrack(pool, repository, out, progress('Exercices')))
  const count = (wanted: string): number => exercises.filter(({ status }) => status === wanted).length

  if (flags.has('json')) console.log(JSON.stringify({ exercises }, undefined, 2))
  else {
    for (const exercise of exercises) {
      if (exercise.status === 'left-out')
        console.log(`${colors.yellow('Écarté :')} ${exercise.slug}\n${indented(exercise.reason)}`)
    }
    const kept =
      count('kept') > 0
        ? `, ${counted(count('kept'), 'déjà présent et intact', 'déjà présents et intacts')}`
        : ''
    console.log(
      `${counted(count('imported'), 'exercice importé', 'exercices importés')} dans ${shownPath(out)}${kept}, ${counted(count('left-out'), 'écarté')}.`,
    )
  }
  return count('left-out') < exercises.length ? 0 : 1
}
