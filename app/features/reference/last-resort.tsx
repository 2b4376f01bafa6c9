import './last-resort.css'
import { BookOpen } from 'lucide-react'
import { useRef, useState, type ReactNode } from 'react'
import type { ExerciseSummary, Variant } from '../../../course/site/site-data'
import { untouched } from '../../../progress/standing'
import { useAnswers } from '../../pages/exercise/use-answers'
import { useStandings } from '../../site/use-progress'
import { Dialog } from '../../ui/dialog'
import { xpText } from '../../ui/french'
import { ReferenceView } from './reference-view'

interface Props {
  exercise: ExerciseSummary
  variant: Variant
}

/** Offers the reference to a learner who is still stuck after the last hint. */
export function LastResort({ exercise, variant: { language, hints, reference } }: Props): ReactNode {
  const { solved, hintsShown, referenceShown } = useStandings().get(exercise.id) ?? untouched
  const [step, setStep] = useState<'asking' | 'showing'>()
  const opener = useRef<HTMLButtonElement>(null)
  const offered = useAnswers(exercise.id, { reference }).reference || step !== undefined
  if (!reference || !offered || solved || (hintsShown < hints.length && !referenceShown)) return null

  const free = referenceShown || exercise.xp === 0
  const closeDialog = (): void => opener.current?.parentElement?.querySelector('dialog')?.close()

  function confirm(): void {
    // The button that was pressed goes away, and the focus would be lost with it.
    opener.current?.parentElement?.querySelector<HTMLElement>('dialog button')?.focus()
    setStep('showing')
  }

  return (
    <div className="last-resort">
      <p>
        {referenceShown
          ? 'Tu as vu la solution : cet exercice ne rapporte plus d’XP. Écris-la à ta façon pour le valider.'
          : 'Tu bloques encore ?'}
      </p>
      <button
        ref={opener}
        className="button small"
        onClick={() => setStep(referenceShown ? 'showing' : 'asking')}
      >
        <BookOpen />
        {referenceShown ? 'Revoir la solution' : 'Dévoiler la solution'}
      </button>
      {step && (
        <Dialog
          title={step === 'asking' ? 'Dévoiler la solution ?' : 'Solution de référence'}
          onClose={() => setStep(undefined)}
        >
          {step === 'showing' ? (
            <ReferenceView subject={{ exercise: exercise.id, language }} url={reference} />
          ) : (
            <>
              <p>
                Tu pourras toujours réussir cet exercice
                {free
                  ? '.'
                  : `, mais il ne te rapportera pas ses ${xpText(exercise.xp)}, dans aucun langage. Les XP que tu as déjà gagnés restent acquis.`}
              </p>
              <div className="choices">
                <button className="button primary" onClick={closeDialog}>
                  Continuer à chercher
                </button>
                <button className="button" onClick={confirm}>
                  {free ? 'Dévoiler' : 'Dévoiler et renoncer aux XP'}
                </button>
              </div>
            </>
          )}
        </Dialog>
      )}
    </div>
  )
}
