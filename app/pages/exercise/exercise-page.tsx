import './exercise.css'
import { useEffect, useMemo, type ReactNode } from 'react'
import type { ExerciseSummary, Track } from '../../../course/site/site-data'
import { useEditorAhead } from '../../features/editor/use-editor'
import { LastResort } from '../../features/reference/last-resort'
import { useCourse } from '../../site/course'
import { untilLoaded } from '../../site/until-loaded'
import { useLoaded } from '../../site/use-loaded'
import { variantLoad } from '../../site/variant-load'
import { useProgress } from '../../site/use-progress'
import { Failure, ModuleFailure } from '../../ui/failure'
import { Html } from '../../ui/html'
import { ExerciseHeading, Neighbours } from './exercise-heading'
import { HintList } from './hint-list'
import { LanguageSwitch } from './language-switch'
import { useLanguage } from './use-language'
import { useSession } from './use-session'

// The statement does not wait for what surrounds it.
const loadWorkbench = untilLoaded(() => import('./workbench'))

export function ExercisePage({ track, exercise }: { track: Track; exercise: ExerciseSummary }): ReactNode {
  const { refresh } = useCourse()
  const { offered, language, choose } = useLanguage(exercise)
  const url = language && exercise.variants[language]
  const loaded = useLoaded(useMemo(() => variantLoad(url), [url]))
  useEffect(() => {
    // The site may have been published again, with this exercise at a new address.
    if (loaded.status === 'failed') refresh()
  }, [loaded, refresh])
  const workbench = useLoaded(loadWorkbench)
  useEditorAhead(language)
  const progressLoaded = useProgress((state) => state.loaded)
  const variant = loaded.status === 'ready' ? loaded.data : undefined
  const session = useSession(exercise, progressLoaded ? variant : undefined)

  if (url && (loaded.status === 'loading' || !progressLoaded))
    return <main className="starting">Chargement…</main>

  const heading = (
    <ExerciseHeading track={track} exercise={exercise}>
      <LanguageSwitch offered={offered} language={variant?.language ?? language} onChange={choose} />
    </ExerciseHeading>
  )
  const neighbours = <Neighbours track={track} exercise={exercise} />
  if (!session) {
    return (
      <main className="statement alone">
        {heading}
        {loaded.status === 'failed' && (
          <Failure title="L’exercice n’a pas pu être téléchargé." onRetry={loaded.retry} />
        )}
        {neighbours}
      </main>
    )
  }
  const statement = (
    <article className="statement">
      {heading}
      <Html html={session.variant.statement} />
      <HintList session={session} />
      <LastResort session={session} xp={exercise.xp} />
      {neighbours}
    </article>
  )
  if (workbench.status !== 'ready') {
    return (
      <main className="workbench arriving">
        <div className="pane">{statement}</div>
        <div className="pane">
          {workbench.status === 'failed' && <ModuleFailure title="L’éditeur n’a pas pu être téléchargé." />}
        </div>
      </main>
    )
  }
  const { Workbench } = workbench.data
  return (
    <Workbench
      session={session}
      title={exercise.title}
      next={track.exercises[track.exercises.indexOf(exercise) + 1]}
    >
      {statement}
    </Workbench>
  )
}
