import type { Variant } from '../../../course/site/site-data'
import { useLinkState } from '../../features/classroom/use-link-state'
import { useCourse } from '../../site/course'
import { useStandings } from '../../site/use-progress'

export interface Answers {
  /** The reference may be asked for. A class server still has the last word. */
  reference: boolean
  /** The hidden tests may be shown, with their code and values. */
  hiddenTests: boolean
}

/** Hidden tests give an answer away as a reference does: whoever withholds the one withholds the other. */
export function useAnswers(exercise: string, variant: Pick<Variant, 'reference'>): Answers {
  const { catalog } = useCourse()
  const solved = useStandings().get(exercise)?.solved ?? false
  const allowed = useLinkState(({ answers }) => answers)
  const verified = useLinkState(({ verifications }) => verifications[exercise] === 'verified')
  const published = variant.reference !== undefined
  return {
    reference: published && allowed !== false,
    hiddenTests: published && solved && (!catalog.classroom || Boolean(allowed && verified)),
  }
}
