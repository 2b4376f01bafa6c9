import './try-dock.css'
import { ChevronUp, SquareTerminal } from 'lucide-react'
import { use, useState, type ReactNode } from 'react'
import { ProbesContext } from '../run/probes'
import { useLoaded } from '../site/use-loaded'
import { Failure } from '../ui/failure'

const loadConsole = (): Promise<typeof import('./try-console')> => import('./try-console')

function LazyConsole({ open }: { open: boolean }): ReactNode {
  const probes = use(ProbesContext)!
  const loaded = useLoaded(loadConsole)
  if (loaded.status === 'loading') return null
  if (loaded.status === 'ready')
    return <loaded.data.TryConsole key={probes.variant.language} probes={probes} open={open} />
  // A browser remembers a module that failed to load until the page is reloaded.
  return (
    open && (
      <Failure
        layout="banner"
        title="« Essayer » n’a pas pu être téléchargé."
        onRetry={() => location.reload()}
      />
    )
  )
}

/** Once opened, the console stays mounted, so that folding it keeps its history. */
export function TryDock(): ReactNode {
  const [state, setState] = useState<'unused' | 'open' | 'folded'>('unused')
  const open = state === 'open'
  return (
    <div className="try-dock">
      <button className="try-toggle" aria-expanded={open} onClick={() => setState(open ? 'folded' : 'open')}>
        <SquareTerminal />
        <span>Essayer</span>
        <ChevronUp />
      </button>
      {state !== 'unused' && <LazyConsole open={open} />}
    </div>
  )
}
