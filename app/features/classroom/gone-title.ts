import type { GoneExercise } from '../../../server/api'

export function goneTitle({ title }: GoneExercise): string {
  return `${title} (retiré du cours)`
}
