import { Footprints } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Variant } from '../../../course/site/site-data'

interface Props {
  variant: Variant
  /** A place in the suite. Only a visible test that runs gets a button. */
  test: number
  onClick: () => void
}

export function StepButton({ variant, test, onClick }: Props): ReactNode {
  const planned = variant.visible.tests[test]
  if (!planned || planned.skipped) return null
  return (
    <p>
      <button className="button small" onClick={onClick}>
        <Footprints />
        Pas à pas
      </button>
    </p>
  )
}
