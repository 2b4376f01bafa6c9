import { ArrowRight, BookOpen, Eye } from 'lucide-react'
import { useCallback, useState, type ReactNode } from 'react'
import type { ExerciseSummary, Reference, ShownTests, Variant } from '../../course/site-data'
import { newStamp } from '../../progress/records'
import { useCourse } from '../site/course'
import { download } from '../site/download'
import { linkTo } from '../site/route'
import { useLoaded } from '../site/use-loaded'
import { useStandings } from '../storage/use-progress'
import { Dialog } from '../ui/dialog'
import { Failure } from '../ui/failure'
import { Html } from '../ui/html'

interface Props {
  exercise: string
  next?: ExerciseSummary
  variant: Variant
}

export function SolvedOffers({ exercise, next, variant: { language, reference, hidden } }: Props): ReactNode {
  const { store } = useCourse()
  const referenceShown = useStandings().get(exercise)?.referenceShown
  const [shown, show] = useState<'reference' | 'hidden'>()

  function showReference(): void {
    if (!referenceShown) store.add({ records: [{ ...newStamp({ exercise, language }), kind: 'reference' }] })
    show('reference')
  }

  return (
    <div className="solved-offers">
      <a className="button success" href={linkTo(next?.id)}>
        {next ? 'Exercice suivant' : 'Retour aux exercices'}
        <ArrowRight />
      </a>
      {reference && (
        <button className="button" onClick={showReference}>
          <BookOpen />
          Voir la solution
        </button>
      )}
      {hidden && (
        <button className="button" onClick={() => show('hidden')}>
          <Eye />
          Voir les tests cachés
        </button>
      )}
      {shown === 'reference' && reference && (
        <Dialog title="Solution de référence" onClose={() => show(undefined)}>
          <Downloaded<Reference> url={reference}>
            {({ html }) => <Html className="code" html={html} />}
          </Downloaded>
        </Dialog>
      )}
      {shown === 'hidden' && hidden && (
        <Dialog title="Tests cachés" onClose={() => show(undefined)}>
          <Downloaded<ShownTests> url={hidden.url}>
            {({ html }) =>
              Object.entries(html).map(([line, code]) => <Html key={line} className="code" html={code} />)
            }
          </Downloaded>
        </Dialog>
      )}
    </div>
  )
}

function Downloaded<Data>({
  url,
  children,
}: {
  url: string
  children: (data: Data) => ReactNode
}): ReactNode {
  const loaded = useLoaded(useCallback(() => download<Data>(url), [url]))
  if (loaded.status === 'loading') return <p className="starting">Chargement…</p>
  if (loaded.status === 'failed')
    return <Failure title="Le téléchargement a échoué." onRetry={loaded.retry} />
  return children(loaded.data)
}
