import type { ReactNode } from 'react'
import { useCourse } from '../site/course'
import { Failure } from '../ui/failure'
import { useProgress } from '../site/use-progress'

const causes = {
  refused:
    'Ce navigateur refuse l’accès à son stockage. Autorise les données de ce site, ou copie ton code avant de partir.',
  full: 'Le stockage de ce navigateur est plein. Libère de la place, ou copie ton code avant de partir.',
}

export function StorageAlert(): ReactNode {
  const { store } = useCourse()
  const cause = useProgress(({ saving }) => (saving === 'refused' || saving === 'full' ? saving : undefined))
  if (!cause) return null
  return (
    <Failure layout="banner" title="Ton travail n’est pas enregistré." onRetry={store.save}>
      {causes[cause]}
    </Failure>
  )
}
