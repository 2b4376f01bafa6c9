import './offline.css'
import { useStore } from '@nanostores/react'
import { CloudCheck, CloudDownload, RotateCw } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { useCourse } from '../../site/course'
import { $route } from '../../site/route'
import { allowKeeping, resumeKeeping, $offline } from './offline-state'

/** Makes the site installable, and says in the header when it works without a network. */
export function OfflineMark(): ReactNode {
  const { storageName } = useCourse()
  const { status } = useStore($offline)
  const onExercise = useStore($route).includes('/')
  useEffect(() => {
    allowKeeping(storageName)
    if (!onExercise) void resumeKeeping()
  }, [onExercise, storageName])
  return (
    <span className="offline-mark" aria-live="polite">
      <link rel="manifest" href="manifest.webmanifest" crossOrigin="use-credentials" />
      {status === 'preparing' && <CloudDownload />}
      {status === 'ready' && (
        <>
          <CloudCheck />
          <span>Prêt hors ligne</span>
        </>
      )}
    </span>
  )
}

export function NewVersionNotice(): ReactNode {
  return (
    <div aria-live="polite">
      {useStore($offline).outdated && (
        <p className="new-version">
          Une nouvelle version du cours est prête. Ton code sera gardé.
          <button className="button small" onClick={() => location.reload()}>
            <RotateCw />
            Recharger
          </button>
        </p>
      )}
    </div>
  )
}
