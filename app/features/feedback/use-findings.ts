import { createContext, useEffect, useState } from 'react'
import type { Variant } from '../../../course/site/site-data'
import type { OpenDraft } from '../../pages/exercise/use-draft'
import type { Outcome } from '../../session/use-run'
import { useCourse } from '../../site/course'
import type { Findings } from './findings'

export const FindingsContext = createContext<Findings | undefined>(undefined)

/** Looks into a failure once it is on show. Nothing of this is downloaded before the first one. */
export function useFindings(variant: Variant, draft: OpenDraft, outcome?: Outcome): Findings | undefined {
  const { storageName } = useCourse()
  const [latest, setLatest] = useState<{ outcome: Outcome; findings: Findings }>()

  useEffect(() => {
    if (!outcome || outcome.verdict.status === 'passed') return
    const controller = new AbortController()
    const { signal } = controller
    const onFindings = (findings: Findings): void => {
      if (!signal.aborted) setLatest({ outcome, findings })
    }
    import('./findings')
      .then(({ lookInto }) => lookInto({ variant, draft, outcome, storageName, signal, onFindings }))
      // The verdict and the original message stand without an explanation.
      .catch(() => {})
    return () => controller.abort()
  }, [variant, draft, outcome, storageName])

  return latest?.outcome === outcome ? latest?.findings : undefined
}
