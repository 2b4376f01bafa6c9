import { Footprints } from 'lucide-react'
import { use, type ReactNode } from 'react'
import { ProbesContext } from '../../session/probes'

/** `test` is a place in the suite. Only a visible test that runs gets a button. */
export function StepButton({ test }: { test: number }): ReactNode {
  const probes = use(ProbesContext)
  const planned = probes?.variant.visible.tests[test]
  if (!planned || planned.skipped) return null
  return (
    <p>
      <button className="button small" onClick={() => probes.openStepper(test)}>
        <Footprints />
        Pas à pas
      </button>
    </p>
  )
}
