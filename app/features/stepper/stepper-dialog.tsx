import { useCallback, useEffect, useRef, type ReactNode } from 'react'
import type { Probes } from '../../session/probes'
import { useLoaded } from '../../site/use-loaded'
import { Dialog } from '../../ui/dialog'
import { Failure } from '../../ui/failure'

interface Props {
  probes: Probes
  test: number
  onClose: () => void
}

export function StepperDialog({ probes, test, onClose }: Props): ReactNode {
  const controller = useRef<AbortController>(undefined)
  useEffect(() => () => controller.current?.abort(), [])
  const loaded = useLoaded(
    useCallback(() => {
      controller.current = new AbortController()
      return Promise.all([import('./stepper'), probes.trace(test, controller.current.signal)])
    }, [probes, test]),
  )

  let body = <p className="starting">Enregistrement du test…</p>
  if (loaded.status === 'failed')
    body = <Failure title="Le pas à pas n’a pas pu être lancé." onRetry={loaded.retry} />
  if (loaded.status === 'ready') {
    const [{ Stepper }, trace] = loaded.data
    body = <Stepper trace={trace} variant={probes.variant} onLeave={onClose} />
  }
  return (
    <Dialog title={`Pas à pas : ${probes.variant.visible.tests[test]?.title}`} onClose={onClose}>
      {body}
    </Dialog>
  )
}
