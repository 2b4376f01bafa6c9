import type { ReactNode } from 'react'
import { useModule } from '../site/use-loaded'
import { useProgress } from '../storage/use-progress'
import { ModuleFailure } from '../ui/failure'

function load(): Promise<typeof import('./profile-page')> {
  return import('./profile-page')
}

export function LazyProfile(): ReactNode {
  const page = useModule(load)
  const progressLoaded = useProgress((state) => state.loaded)
  if (page.status === 'failed') {
    return (
      <main>
        <ModuleFailure title="Le profil n’a pas pu être téléchargé." />
      </main>
    )
  }
  if (page.status === 'loading' || !progressLoaded) return <main className="starting">Chargement…</main>
  return <page.data.ProfilePage />
}
