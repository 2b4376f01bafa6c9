import './try-dock.css'
import { ChevronUp, SquareTerminal } from 'lucide-react'
import { use, type ReactNode } from 'react'
import { untilLoaded } from '../../site/until-loaded'
import { useLoaded } from '../../site/use-loaded'
import { ModuleFailure } from '../../ui/failure'
import { TriesContext } from './tries'

const loadConsole = untilLoaded(() => import('./try-console'))

function LazyConsole(): ReactNode {
  const loaded = useLoaded(loadConsole)
  if (loaded.status === 'loading') return null
  if (loaded.status === 'ready') return <loaded.data.TryConsole />
  return <ModuleFailure layout="banner" title="« Essayer » n’a pas pu être téléchargé." />
}

export function TryDock(): ReactNode {
  const { open, toggle } = use(TriesContext)!
  return (
    <div className="try-dock" data-open={open}>
      <button className="try-toggle" aria-expanded={open} onClick={toggle}>
        <SquareTerminal />
        <span>Essayer</span>
        <ChevronUp />
      </button>
      {open && <LazyConsole />}
    </div>
  )
}
