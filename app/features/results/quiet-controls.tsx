import './quiet-controls.css'
import type { ReactNode } from 'react'
import type { Verdict } from '../../../runner/verdict/verdict'
import { summaryOf } from './summary'
import type { QuietRuns } from '../feedback/use-quiet-runs'

export function QuietSwitch({ enabled, enable }: Omit<QuietRuns, 'preview'>): ReactNode {
  return (
    <label className="quiet-switch">
      <input type="checkbox" checked={enabled} onChange={(event) => enable(event.target.checked)} />
      Tester pendant la saisie
    </label>
  )
}

/** Outside any live region: it changes at each pause in typing. */
export function PreviewHeadline({ verdict: { status, tests } }: { verdict: Verdict }): ReactNode {
  const statuses = tests.map((test) => test.status)
  return (
    <p className="preview-headline">
      <span className="badge">Aperçu</span>{' '}
      {status === 'passed'
        ? 'Les tests visibles passent : lance les tests pour valider.'
        : summaryOf(status, statuses)}
    </p>
  )
}
