import { createContext, useMemo, useState, type ReactNode } from 'react'
import type { Variant } from '../../course/site/site-data'
import type { Evaluation, Trace } from '../../runner/probes/probe'
import type { OpenDraft } from '../pages/exercise/use-draft'
import { useCourse } from '../site/course'
import { visibleSuite } from '../site/variant-files'
import { StepperDialog } from '../features/stepper/stepper-dialog'
import { runnerFor } from './runners/main-runner'

/** What a probe found, and the text that it looked at. */
export type Probed<Found> = Found & { source: string }

/** Ways to look at the present draft. None is an attempt: they leave the learner's progress alone. */
export interface Probes {
  variant: Variant
  trace(test: number, signal: AbortSignal): Promise<Probed<Trace>>
  evaluate(expression: string, signal: AbortSignal): Promise<Probed<Evaluation>>
  openStepper(test: number): void
}

export const ProbesContext = createContext<Probes | undefined>(undefined)

interface Props {
  variant: Variant
  draft: OpenDraft
  children: ReactNode
}

export function ProbesProvider({ variant, draft, children }: Props): ReactNode {
  const { storageName } = useCourse()
  const [stepping, setStepping] = useState<{ variant: Variant; test: number }>()
  const probes = useMemo((): Probes => {
    const { language } = variant
    const suite = visibleSuite(variant)
    return {
      variant,
      async trace(test, signal) {
        const source = draft.text()
        const runner = await runnerFor(language, storageName)
        return { source, ...(await runner.trace(suite, source, test, signal)) }
      },
      async evaluate(expression, signal) {
        const source = draft.text()
        const runner = await runnerFor(language, storageName)
        return { source, ...(await runner.evaluate(suite, source, expression, signal)) }
      },
      openStepper: (test) => setStepping({ variant, test }),
    }
  }, [variant, draft, storageName])

  return (
    <ProbesContext value={probes}>
      {children}
      {stepping?.variant === variant && (
        <StepperDialog probes={probes} test={stepping.test} onClose={() => setStepping(undefined)} />
      )}
    </ProbesContext>
  )
}
